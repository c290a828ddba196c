# The German for everything that is shipped. `names` translates each name and title; `notes` gives the notes of
# whatever has that English name or title.
names:
  The toll at the ford: Wegzoll an der Furt
  The rope bridge: Die Hängebrücke
  Cinderwing's hoard: Glutschwinges Hort
  The key to the tower: Der Schlüssel zum Turm
  Eyes beyond the fire: Augen hinter dem Feuer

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
  Nettle: Nessel
  Hazel: Hasel
  Watchdog: Wachhund
  Sergeant Goose: Wachtmeisterin Gans
  Owl lookout: Eulenspäherin
  Mole sapper: Maulwurfgräber
  Mrs Prickle: Frau Stachel
  Old Heron: Der alte Reiher

  Fighting: Kampf
  Body control: Körperbeherrschung
  Fellowship: Gemeinschaft
  Woodcraft: Wildnis
  Lore: Wissen
  Herbs: Kräuter
  scent: Geruchssinn
  echolocation: Echoortung
  tremorsense: Erschütterungssinn

  Bite: Biss
  Talons: Fänge
  Cudgel: Knüppel
  Fangs: Giftzähne
  Paw: Pranke
  Jaws: Rachen
  Tail: Schwanz
  Dagger: Dolch
  Sling: Schleuder
  Walking stick: Wanderstab
  Beak: Schnabel
  Crossbow: Armbrust
  Spade: Spaten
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

  Tower key: Turmschlüssel
  Seed cake: Mohnkuchen
  Untie Mrs Prickle: Frau Stachel losbinden
  Dig out the village bell: Die Dorfglocke ausgraben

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
  Nettle: Eine Einbrecherin auf Samtpfoten.
  Hazel: Eine Häsin, die mit jedem über alles reden kann, so lange es eben nötig ist.
  Watchdog: Treu und gelangweilt. Riecht jeden, der ihm auf zwei Felder nahe kommt.
  Sergeant Goose: Ihr entgeht bei Licht nichts, und sie sagt es sofort allen weiter.
  Owl lookout: Vor ihr verbirgt kein Schatten, nur Deckung.
  Mole sapper: Taucht auf, wo niemand hinsieht, und spürt jeden Schritt.
  Mrs Prickle: Eine Kräuterhändlerin, mehr empört als verängstigt.
  Old Heron: Sitzt wegen eines Spottgedichts ein und hat inzwischen vierzig weitere geschrieben.

  The toll at the ford: |
    Drei Ratten haben die Furt zu ihrem Eigentum erklärt und verlangen als Zoll den ganzen Proviant.

    Ein Kampf zum Kennenlernen. Jeder hat drei Aktionen; jeder weitere Angriff im selben Zug ist um 1 schwerer.
    Fenna beginnt, und eine Ratte steht direkt neben ihr: Schießt sie oder läuft sie weg, bekommt die Ratte einen Gelegenheitsangriff. Manövriert sie erst ein Feld von ihr weg, bleibt ihr das erspart.
    Wer im Wasser steht, ist behindert. Ist die Kapitänin besiegt, geben die anderen gern auf.
  The rope bridge: |
    Räuber haben die Kräuterhändlerin Frau Stachel jenseits der Schlucht an ihren eigenen Karren gebunden.

    Die Schützen stehen hinter Büschen und Holzstapeln in Deckung. Der Keiler hält die Brücke: Er bringt erst aus dem Gleichgewicht und schubst dann, und dasselbe geht auch mit ihm. Wer stürzt, landet im Fluss und kommt nach dem Kampf tropfnass zurück.
    Über den umgestürzten Baum im Süden führt ein zweiter Weg. Wer neben Frau Stachel steht, kann sie losbinden (eine Aufgabe); nimm ihr dann den Zustand „Gebunden“. Ist sie frei, verlieren die Räuber die Lust.
  Cinderwing's hoard: |
    Glutschwinge hat die Dorfglocke gestohlen, weil sie so schön glänzt. Die Glocke liegt unter dem Hort, der im Nordosten zwischen den Felsen glitzert.

    Ihr Rachen reicht nur nach vorn, ihr Schwanz nur nach hinten; in ihrem Zug dreht sie sich kostenlos. Der Feueratem braucht drei Aktionen und trifft 3 × 3 Felder: Beginnt sie ihn mit ihrer letzten Aktion, bleibt allen eine Runde, um auseinanderzulaufen. Wer brennt, wirft sich zu Boden.
    Angriffe mit Verstand treffen ihre Schwäche; verrate das, wenn jemand sie aufmerksam beobachtet. Ein schwerer Kampf: Die Helden gewinnen auch, wenn sie die Glocke ausgraben und fliehen. Unter 10 TP verhandelt sie.
  The key to the tower: |
    Der alte Reiher sitzt in der Zelle im Nordosten des Zollhauses. Nessel soll ihm den Schlüssel unter der Tür durchschieben, ohne dass ihn jemand sieht.

    Zwei Wege führen hin. Besuch darf durch die Halle: Nessel verbirgt den Schlüssel und spaziert mit Hasel hinein, und die Wachtmeisterin durchsucht vielleicht eine der beiden. Oder sie schleicht im Dämmerlicht durch das Lager im Süden, während Hasel die Wachen ablenkt.
    Die Speisekammer im Südosten ist verschlossen: Knackt Nessel das Schloss, schließt du die Tür per Rechtsklick auf. Dahinter führt eine Geheimtür in den Zellengang; öffne sie, wenn dort jemand sucht. Lass nach jedem Schritt der Helden eine Wache ein Stück gehen. Die Eule sieht im Dunkeln, der Hund riecht zwei Felder weit. Beginne den Kampf erst, wenn Ausreden nicht mehr helfen: Die Helden werden ihn wohl verlieren.
  Eyes beyond the fire: |
    Die Helden rasten am Lagerfeuer. Drei Wölfe und ein Krötenhexer haben den Eintopf gerochen, und noch hat sie niemand bemerkt.

    Lass die Lauernden näher schleichen, einen nach dem anderen, und frag dazwischen, was die Helden tun. Wer sich umsieht, entdeckt vielleicht etwas; Oda sieht im Dunkeln, deshalb halten sich die Wölfe hinter Büschen und Holzstapeln.
    Beginne den Kampf, sobald jemand entdeckt wird oder angreift: Die Lauernden würfeln die Initiative auf Verstecken, die Helden auf Wahrnehmung mit Schwierigkeit 1. Sind zwei Wölfe besiegt, zieht der Rest ab. Eine Schüssel Eintopf täte es auch.
