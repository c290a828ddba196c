# The German for patterns.yaml.
names:
  Inspired: Beflügelt
  Battle fury: Kampfrausch
  Cursed: Verflucht
  Exhausted: Erschöpft
  Mending: Genesend
  Hidden spikes: Verborgene Stacheln
  Snare: Schlinge
  Puffball spores: Bovistsporen
  Glowing embers: Glut
  Focus: Fokus
  Momentum: Schwung
  Just words: Nur Worte
  Stronger blow: Stärkerer Hieb
  Breath: Odem
  Healing touch: Heilende Berührung
  Heal more: Mehr heilen
  Blessing: Segen
  Aura of dread: Aura der Furcht
  Poisoned bite: Giftbiss
  Talent: Begabung
  Thick hide: Dickes Fell
  Seize the opening: Blöße nutzen
  Careful aim: Ruhig zielen
  Sweep the legs: Beine wegfegen
  Whirlwind: Wirbelwind
  Roar, once a fight: Gebrüll, einmal pro Kampf
  Catch your breath: Durchatmen
  Fly into a fury: In Rage geraten
  Rallying cry: Anfeuern
  Magic bolt: Zaubergeschoss
  Further: Weiter
  One more target: Ein Ziel mehr
  Blast: Explosion
  Curse: Fluch
  Gust: Windstoß
  Net: Netz
  Spoil a spell: Zauber stören
  Spoil it more: Stärker stören
  Thorns: Dornen
  Gather momentum: Schwung holen
  Regrowth: Nachwachsen
notes: {}
