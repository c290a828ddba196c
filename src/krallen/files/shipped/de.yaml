# The German for the examples, beyond that of their game's stock. `names` translates each name and title; `notes`
# replaces the notes, or a marker's text, of whatever has that English name or title.
names:
  The toll at the ford: Wegzoll an der Furt
  The rope bridge: Die Hängebrücke
  Cinderwing's hoard: Glutschwinges Hort
  The key to the tower: Der Schlüssel zum Turm
  Eyes beyond the fire: Augen hinter dem Feuer
  The warehouse by moonlight: Das Lagerhaus im Mondschein

  Mrs Prickle: Frau Stachel
  Old Heron: Der alte Reiher

  Tower key: Turmschlüssel
  Cook's chest: Truhe der Köchin
  Pantry key: Speisekammerschlüssel
  Elderberry cordial: Holundersirup
  Coins: Münzen
  Notice: Aushang
  A draught: Ein Luftzug
  Desk: Schreibpult
  Ledger: Kassenbuch
  Seed cake: Mohnkuchen
  Untie Mrs Prickle: Frau Stachel losbinden
  Dig out the village bell: Die Dorfglocke ausgraben

notes:
  Mrs Prickle: Eine Kräuterhändlerin, mehr empört als verängstigt.
  Notice: Besuch wird durchsucht. Keine Gedichte.
  A draught: Hinter dem Regal an der Nordwand zieht es kalt hervor.
  Old Heron: Sitzt wegen eines Spottgedichts ein und hat inzwischen vierzig weitere geschrieben.

  The toll at the ford: |
    Drei Ratten haben die Furt zu ihrem Eigentum erklärt und verlangen als Zoll den ganzen Proviant.

    Ein Kampf zum Kennenlernen. Jeder hat drei Aktionen; jeder weitere Angriff im selben Zug ist um 1 schwerer.
    Fenna beginnt, und eine Ratte steht direkt neben ihr: Schießt sie oder läuft sie weg, bekommt die Ratte einen Gelegenheitsangriff. Manövriert sie erst ein Feld von ihr weg, bleibt ihr das erspart.
    Wer im Wasser steht, ist behindert. Ist die Kapitänin besiegt, geben die anderen gern auf.
  The rope bridge: |
    Räuber haben die Kräuterhändlerin Frau Stachel jenseits der Schlucht an ihren eigenen Karren gebunden.

    Die Schützen stehen hinter Büschen und Holzstapeln in Deckung. Der Keiler hält die Brücke: Er bringt erst aus dem Gleichgewicht und schubst dann, und dasselbe geht auch mit ihm. Wer stürzt, landet im Fluss und kommt nach dem Kampf tropfnass zurück.
    Über den alten Steg im Süden führt ein zweiter Weg. Wer neben Frau Stachel steht, kann sie losbinden (eine Aufgabe); nimm ihr dann den Zustand „Gebunden“. Ist sie frei, verlieren die Räuber die Lust.
  Cinderwing's hoard: |
    Glutschwinge hat die Dorfglocke gestohlen, weil sie so schön glänzt. Die Glocke liegt unter dem Hort, der im Nordosten zwischen den Felsen glitzert.

    Ihr Rachen reicht nur nach vorn, ihr Schwanz nur nach hinten; in ihrem Zug dreht sie sich kostenlos. Der Feueratem braucht drei Aktionen und füllt einen Kegel von 5 Feldern; ihr Feuer reicht für drei. Beginnt sie ihn mit ihrer letzten Aktion, bleibt allen eine Runde, um auseinanderzulaufen. Ein Flügelschlag wirft zurück, wer sie bedrängt. Wer brennt, wirft sich zu Boden.
    Angriffe mit Verstand treffen ihre Schwäche; verrate das, wenn jemand sie aufmerksam beobachtet. Ein schwerer Kampf: Die Helden gewinnen auch, wenn sie die Glocke ausgraben und fliehen. Unter 10 TP verhandelt sie.
  The key to the tower: |
    Der alte Reiher sitzt in der Zelle im Nordosten des Zollhauses. Nessel soll ihm den Schlüssel unter der Tür durchschieben, ohne dass ihn jemand sieht.

    Zwei Wege führen hin. Besuch darf durch die Halle: Nessel verbirgt den Schlüssel und spaziert mit Hasel hinein, und die Wachtmeisterin durchsucht vielleicht eine der beiden. Oder sie schleicht im Dämmerlicht durch das Lager im Süden, während Hasel die Wachen ablenkt.
    Die Speisekammer im Südosten ist verschlossen: Nessel kann das Schloss knacken oder den Schlüssel in der Truhe im Lager finden. Zeig auf die Nadeln auf der Karte, um sie zu lesen. Dahinter führt eine Geheimtür in den Zellengang; öffne sie, wenn dort jemand sucht. Lass nach jedem Schritt der Helden eine Wache ein Stück gehen. Die Eule sieht im Dunkeln, der Hund riecht zwei Felder weit. Beginne den Kampf erst, wenn Ausreden nicht mehr helfen: Die Helden werden ihn wohl verlieren.
  Eyes beyond the fire: |
    Die Helden rasten am Lagerfeuer. Drei Wölfe und ein Krötenhexer haben den Eintopf gerochen, und noch hat sie niemand bemerkt.

    Lass die Lauernden näher schleichen, einen nach dem anderen, und frag dazwischen, was die Helden tun. Wer sich umsieht, entdeckt vielleicht etwas; Oda sieht im Dunkeln, deshalb halten sich die Wölfe hinter Büschen und Holzstapeln.
    Beginne den Kampf, sobald jemand entdeckt wird oder angreift: Die Lauernden würfeln die Initiative auf Verstecken, die Helden auf Wahrnehmung mit Schwierigkeit 1. Sind zwei Wölfe besiegt, zieht der Rest ab. Eine Schüssel Eintopf täte es auch.
  The warehouse by moonlight: |
    Das Kassenbuch, das den Hafenmeister als Betrüger entlarvt, liegt im Pult des Kontors, in der Nordostecke seines Lagerhauses. Wachtmeisterin Gans sitzt daneben. Die Helden warten im Nebel am Kai.

    Drück nach jeder Runde der Helden auf „Wachen gehen weiter“: Ein Nachtwächter umrundet das Haus, einer geht durch die Gänge. Das Auge in der Ecke der Karte zeigt, wo die gewählte Figur gesehen würde. Mondlicht verbirgt, eine Laterne nicht, und der Hund am Tor riecht zwei Felder weit.
    Das Fenster auf E9 geht auf, die anderen sind vergittert. Wer es öffnet, gibt sein Versteck auf: Wartet also, bis kein Wächter es sehen kann. Oder Hasel klopft ans Tor im Süden und redet, während Nessel ihr mit verborgenem Dolch folgt. Die Wachtmeisterin lässt Besuch durchsuchen.
    Geht es schief, beginne den Kampf: Wer unauffällig bleibt, beginnt ihn aus dem Versteck. Die Wachtmeisterin schnattert, hebt den Schild und schlägt nach allen, die vorbeilaufen. Nehmt sie in die Zange. Gibt sie auf, tun es die Nachtwächter auch.
