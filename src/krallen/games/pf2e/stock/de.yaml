# The German for creatures.yaml. `names` translates each name; `notes` replaces the notes of whoever has that name.
names:
  Nettle: Nessel
  Hazel: Hasel
  Burdock: Klette
  Night watchman: Nachtwächter
  Walking scarecrow: Wandelnde Vogelscheuche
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
  Shortbow: Kurzbogen
  Spade: Spaten
  Pick: Hacke
  Knife: Messer
  Rake: Rechen

  Salves: Salben
  Comfrey salve: Beinwellsalbe
  Parade-ground honk: Kasernenhofgeschnatter

  Tug at the ankles: An den Knöcheln zerren
  Unblinking stare: Starrer Blick
  Spadeful of gravel: Eine Schaufel Kies

notes:
  Nettle: Eine Einbrecherin auf Samtpfoten.
  Hazel: Eine Häsin, die mit jedem über alles reden kann, so lange es eben nötig ist.
  Watchdog: Treu und gelangweilt. Riecht jeden, der ihm auf zwei Felder nahe kommt.
  Sergeant Goose: Ihr entgeht bei Licht nichts, und sie sagt es sofort allen weiter.
  Owl lookout: Vor ihr verbirgt kein Schatten, nur Deckung.
  Mole sapper: Taucht auf, wo niemand hinsieht, und spürt jeden Schritt.
  Burdock: Ein Igel, der mitkommt, falls der Plan scheitert, und fest damit rechnet.
  Night watchman: Sieht, was ihm seine Laterne zeigt, und ist froh über den Rest.
  Walking scarecrow: Pfeile gehen glatt hindurch. Von ihrer eigenen Kerze hält sie Abstand.
