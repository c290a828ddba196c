# The German for creatures.yaml. `names` translates each name; `notes` replaces the notes of whoever has that name.
names:
  Bramble: Brombert
  Fenna: Fenna
  Pip: Pip
  Oda: Oda
  Tamo: Tamo
  Hound: Hund
  Falcon: Falke
  River rat: Flussratte
  Rat captain: Rattenkapitänin
  Raccoon archer: Waschbärschütze
  Boar bruiser: Raufkeiler
  Grey wolf: Grauwolf
  Toad hexer: Krötenhexer
  Cave bat: Höhlenfledermaus
  Adder: Kreuzotter
  Cellar spider: Kellerspinne
  Beetle guard: Käferwache
  Grumpy bear: Brummbär
  Cinderwing: Glutschwinge

  Fighting: Kampf
  Body control: Körperbeherrschung
  Fellowship: Gemeinschaft
  Woodcraft: Wildnis
  Lore: Wissen
  Herbs: Kräuter
  scent: Geruchssinn
  echolocation: Echoortung

  Bite: Biss
  Talons: Fänge
  Cudgel: Knüppel
  Fangs: Giftzähne
  Paw: Pranke
  Jaws: Rachen
  Tail: Schwanz
  Bowl over: Umrennen

  Healing tea: Heiltee
  Eyebright drops: Augentrosttropfen
  Ginger fizz: Ingwerbrause
  Bitter root: Bitterwurz
  Spark: Funke
  Hoarfrost: Raureif
  Mending song: Heillied
  Barkskin: Borkenhaut
  Mud ball: Schlammkugel
  Marsh lights: Irrlichter
  Web: Netz
  Roar: Gebrüll
  Fire breath: Feueratem

  Fight dirty: Hinterhältig
  Bang the saucepan: Auf den Kochtopf hauen
  Pinning shot: Festnageln
  Toss aside: Wegschleudern
  Drag down: Niederziehen
  Warty skin: Warzenhaut
  Shriek: Schriller Schrei
  Strike back: Zurückschnappen
  Supper time: Essenszeit
  Close the shell: Panzer schließen
  Sore temper: Üble Laune
  Sweeping paw: Prankenschwung
  Wing beat: Flügelschlag
  Fire: Feuer

notes:
  Bramble: Ein Dachs, der dort steht, wo es am gefährlichsten ist, und darüber brummt.
  Fenna: Eine Füchsin, die es kommen sah und den Pfeil schon bereithält.
  Pip: Ein Mäuserich mit einer Klinge in jeder Pfote und ohne Gefühl für die eigene Größe.
  Oda: Eine Eule, die über all das gelesen hat und gern etwas ausprobieren würde.
  Tamo: Ein Otter, der gegen alles ein Kraut kennt und die anderen zusammenhält.
  Hound: Ein vierbeiniger Tierbegleiter, ob Hund, Wolf oder Großkatze. Wähle, wen er begleitet.
  Falcon: Ein geflügelter Tierbegleiter, ob Falke, Adler oder Rabe. Wähle, wen er begleitet.
  River rat: In der Meute mutig, allein schnell zum Aufgeben bereit.
  Rat captain: Trägt einen Kochtopf als Helm. Solange sie brüllt, kämpfen die anderen besser.
  Raccoon archer: Bleibt in Deckung und mag es gar nicht, wenn man ihm nahe kommt.
  Boar bruiser: Bringt dich erst aus dem Gleichgewicht und schubst dann. Leicht zu überlisten.
  Grey wolf: Kreist im Dunkeln und greift an, wer allein steht.
  Toad hexer: Quakt Flüche aus der letzten Reihe und knickt ein, wenn man seinem Blick standhält.
  Cave bat: Flattert über Abgründe und Felsen und hört, was sie nicht sieht.
  Adder: Liegt still, bis jemand zu nahe tritt. Den Rest erledigt das Gift.
  Cellar spider: Wickelt ihre Gäste erst ein und denkt später ans Abendessen.
  Beetle guard: Langsam, pflichtbewusst und kaum zu verbeulen. Flinke Klingen finden die Lücken.
  Grumpy bear: Hat bis eben geschlafen. Honig hilft hier vielleicht schneller als Stahl.
  Cinderwing: Eine eitle alte Drachin. Vorn droht ihr Rachen, hinten ihr Schwanz; an den Flanken ist es am sichersten.
