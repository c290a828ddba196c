# The German for creatures.yaml. `names` translates each name; `notes` replaces the notes of whoever has that name.
names:
  Nettle: Nessel
  Hazel: Hasel
  Watchdog: Wachhund
  Sergeant Goose: Wachtmeisterin Gans
  Owl lookout: Eulenspäherin
  Mole sapper: Maulwurfgräber

  scent: Geruchssinn
  tremorsense: Erschütterungssinn

  Talons: Fänge
  Cudgel: Knüppel
  Dagger: Dolch
  Sling: Schleuder
  Walking stick: Wanderstab
  Beak: Schnabel
  Crossbow: Armbrust
  Spade: Spaten

notes:
  Nettle: Eine Einbrecherin auf Samtpfoten.
  Hazel: Eine Häsin, die mit jedem über alles reden kann, so lange es eben nötig ist.
  Watchdog: Treu und gelangweilt. Riecht jeden, der ihm auf zwei Felder nahe kommt.
  Sergeant Goose: Ihr entgeht bei Licht nichts, und sie sagt es sofort allen weiter.
  Owl lookout: Vor ihr verbirgt kein Schatten, nur Deckung.
  Mole sapper: Taucht auf, wo niemand hinsieht, und spürt jeden Schritt.
