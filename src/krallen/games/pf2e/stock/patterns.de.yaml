# The German for patterns.yaml.
names:
  Inspired: Beflügelt
  Battle fury: Kampfrausch
  Warded: Beschirmt
  Cursed: Verflucht
  Hidden spikes: Verborgene Stacheln
  Tripwire: Stolperdraht
  Puffball spores: Bovistsporen
  Glowing embers: Glut
  Focus: Fokus
  Spell slots: Zauberplätze
  Momentum: Schwung
  Just words: Nur Worte
  Stronger blow: Stärkerer Hieb
  Breath: Odem
  Healing touch: Heilende Berührung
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
  Ward: Schutzschirm
  Magic bolt: Zaubergeschoss
  Blast: Explosion
  Curse: Fluch
  Gust: Windstoß
  Hold fast: Festhalten
  Thorns: Dornen
  Gather momentum: Schwung holen
  Regrowth: Nachwachsen
notes: {}
