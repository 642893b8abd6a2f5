title = Leiterspiel
pitch = Drehen, klettern, rutschen: bis zu 100.

command =
    .chutes = Leiterspiel: drehen, klettern und rutschen, mit bis zu sechs oder als Party mit 100
    .start = Eröffne einen Tisch in diesem Kanal
    .board = Welches Brett (Standard: schnell)
    .cpus = Wie viele CPUs mitspielen (Standard: 0)
    .moves = Wer die Figuren zieht (Standard: automatisch)
    .party = Bis zu 100 drehen gleichzeitig und wählen Kurz oder Lang (Standard: aus)
    .spin = Mach deinen Zug oder starte ein schnelles Spiel gegen eine CPU
    .show = Hol das Brett wieder nach unten
    .leave = Gib deinen Platz auf; im laufenden Spiel ist das eine Niederlage
    .help = So wird gespielt
choice =
    .quick = schnell: { $squares } Felder
    .classic = klassisch: { $squares } Felder
    .auto = automatisch: ein Knopfdruck pro Zug
    .manual = von Hand: Zieh deine Figur selbst

noGame = In diesem Kanal läuft kein Leiterspiel für dich. `/chutes start` eröffnet einen Tisch.
noManualParty = Bei einer Party ziehen alle gleichzeitig, deshalb geht `moves: manual` nicht.
badOptions = Brett: schnell oder klassisch. Züge: automatisch oder von Hand. CPUs: 0 bis { $most }.

lobby =
    .goal = Rauf auf die Leitern, vorbei an den Rutschen: Sei zuerst genau auf der **{ $square }**.
    .alone = Allein spielst du zum Training.
    .party = Bei **Party** drehen bis zu { $seats } gleichzeitig und wählen, wie weit.

turn =
    .spin = { $who }, du drehst!
    .spinToWin = { $who }, du drehst! Eine **{ $needed }** gewinnt.
    .lift = { $who } dreht eine **{ $spin }**. Drück dein Feld, um die Figur anzuheben.
    .place = { $who }, zähl **{ $spin ->
        [one] { $spin } Feld
       *[other] { $spin } Felder
    }** weiter und drück dein Zielfeld.
    .cpu = { $who } dreht …
    .standIn = Eine CPU dreht für { $who } …
    .playsItself = Autozug { $when }.
    .comeBack = Wieder da? Mit **Drehen** übernimmst du jederzeit wieder.
    .deserted = Alle sind weg. Mit **Drehen** übernimmst du wieder.
    .stillOpen = Bis zum Ende von Runde { $round } können alle **Dabei** drücken.

spins = { $spins ->
        [one] { $spins } Dreh
       *[other] { $spins } Drehs
    }
end =
    .won = 🏆 { $who } gewinnt mit { spins }!
    .comeback = 📈 Comeback bei nur **{ $chance }** Siegchance!
    .neverSlipped = 📈 Die Chance fiel nie unter den Startwert.
    .practice = 🏁 { $who } ist nach { spins } im Ziel. Der Schnitt auf diesem Brett: { FIXED($mean, digits: 1) }.
    .standInWon = Die CPU, die für { $who } spielte, war nach { spins } zuerst im Ziel.
    .furthestWon = 🏆 Der Sieg geht an { $who }: am weitesten von allen, die weiterspielten.
    .nobodyStayed = Rennen abgesagt: Niemand blieb bis zum Schluss.
    .abandoned = Alle haben das Spiel verlassen.
    .expired = Niemand kam zurück, das Spiel ist abgelaufen.
    .neverBegan = Dieser Tisch wurde vor Spielbeginn geschlossen.
    .stopped = Dieses Spiel wurde vorzeitig beendet. Niemand gewinnt.

heading =
    .alone = { $taken } von { $seats } Plätzen
    .lobby = { $taken } von { $seats } Plätzen · Siegchance
    .practice = Training
    .chances = Siegchance
    .standings = Platzierung
    .log = Letzte Züge

seat =
    .square = { $square ->
        [0] am Start
       *[other] auf { $square }
    }
    .toGo = im Schnitt noch { FIXED($spins, digits: 1) } Drehs
    .onTurn = am Zug
    .away = abwesend
    .left = gegangen
    .leftOn = { $square ->
        [0] { $who } ging am Start
       *[other] { $who } ging auf Feld { $square }
    }
chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } (Autozug) dreht **{ $spin }**
       *[press] { $who } dreht **{ $spin }**
    }
steps = { $from ->
        [0] Start → { $landed }
       *[other] { $from } → { $landed }
    }
move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 rauf auf **{ $to }**!
    .chute = { spun }: { steps }, 🛝 runter auf **{ $to }**
    .tooFar = { spun }: zu weit! Braucht genau { $needed }, bleibt auf { $from }
news =
    .joined = { $who } spielt mit
    .left = { $who } verlässt das Spiel
    .away = { $who } ist weg, eine CPU übernimmt
    .back = { $who } ist zurück

setting =
    .quick = Schnelles Brett
    .classic = Klassisches Brett
    .manual = Selbst ziehen
    .round = Runde { $round }

button =
    .spin = Drehen
    .short = Kurz 1–3
    .long = Lang 4–6
    .myPiece = Figur
    .party = Party
    .takeTurns = Reihum
    .startSquare = Start
    .addCpu = CPU dazu
    .removeCpu = CPU raus
    .chooseToken = Wähle deine Figur
    .tryParty = Party spielen

token =
    .fox = Fuchs
    .turtle = Schildkröte
    .pig = Schwein
    .octopus = Oktopus
    .bee = Biene
    .unicorn = Einhorn
    .rocket = Rakete
    .mushroom = Pilz
    .cactus = Kaktus
    .whale = Wal
    .penguin = Pinguin
    .lion = Löwe
    .doughnut = Donut
    .ball = Ball
    .banana = Banane
    .koala = Koala
    .star = Stern
    .ladybird = Marienkäfer
    .avocado = Avocado
    .zebra = Zebra
    .jewel = Juwel
    .rainbow = Regenbogen
    .pizza = Pizza
    .hat = Hut
    .butterfly = Schmetterling
tokenLetter =
    .fox = F
    .turtle = T
    .pig = S
    .octopus = O
    .bee = B
    .unicorn = E
    .rocket = R
    .mushroom = P
    .cactus = K
    .whale = W
    .penguin = I
    .lion = L
    .doughnut = D
    .ball = U
    .banana = N
    .koala = C
    .star = X
    .ladybird = M
    .avocado = A
    .zebra = Z
    .jewel = J
    .rainbow = G
    .pizza = Q
    .hat = H
    .butterfly = Y

party =
    .title = Leiterparty
    .rules =
        Drück vor jedem Dreh **Kurz** (1 bis 3) oder **Lang** (4 bis 6).
        Nutze Leitern, meide Rutschen und lande genau auf dem letzten Feld.
    .goal = Alle drehen gleichzeitig, **Kurz** (1 bis 3) oder **Lang** (4 bis 6). Nutze Leitern, meide Rutschen und lande genau auf der **{ $square }**.
    .alone = Startest du allein, { $cpus ->
        [one] spielt { $cpus } CPU
       *[other] spielen { $cpus } CPUs
    } mit.
    .legend = Deine Karte im Bild zeigt dein Feld, dann je drei Felder für Kurz und Lang: ▲ Leiter, ▼ Rutsche.
    .marks = ✅ hat gewählt, ⏳ noch nicht.
    .choose = **Dreh { $round }:** Kurz oder Lang?
    .closing = { $rounds ->
        [1] **Letzter Dreh!** Kurz oder Lang?
       *[other] **Noch { $rounds } Drehs:** Kurz oder Lang?
    }
    .findCard = Such dich oben oder drück **Figur**.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ Gewählt: { $chosen } von { $count }.
    .deadline = Alle drehen { $when }.
    .comeBack = Wieder da? Mit **Kurz** oder **Lang** übernimmst du wieder.
    .deserted = Alle sind weg. Mit **Kurz** oder **Lang** übernimmst du wieder.
    .won = 🏆 { $who } { $count ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    } mit { spins }!
    .wonUnfinished = 🏆 { $who } { $count ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    }: Von allen, die blieben, kam niemand näher ans Ziel.
    .sharpest = 🎯 { $who }: beste Wahl bei { PERCENT($share) } der Drehs.
partyHeading =
    .leaders = Die Besten von { $count }
    .chances = Siegchance, exakt bei optimalem Spiel
    .toGo = Ø Drehs bis ins Ziel, bei optimalem Spiel
partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = noch ≈{ FIXED($spins, digits: 1) } Drehs
    .idle = nie gewählt
    .rule = „Noch“: nötige Drehs im Schnitt, bei optimalem Spiel.
partyNews =
    .finished = 🏁 Im Ziel: { $tokens }
    .climbed = 🪜 Geklettert: { $tokens }
    .slid = 🛝 Gerutscht: { $tokens }
    .spunFor = ⏱️ Automatisch: { $tokens }

piece =
    .title = Du bist { $token }, { seat.square }
    .short = **Kurz:** { $squares }
    .long = **Lang:** { $squares }
    .chance = Deine Siegchance, wenn alle optimal spielen: { $chance }
    .chosen = { $choice ->
        [short] ✅ Deine Wahl für Dreh { $round }: **Kurz**.
       *[long] ✅ Deine Wahl für Dreh { $round }: **Lang**.
    }
    .now = Du liegst auf { $place }.
    .unplaced = Die Party ist vorbei.
    .finished = 🏁 Du bist im Ziel: { $place }
    .placed = Die Party ist vorbei. Du landest auf { $place }.
    .sharedWith = Mit dir auf diesem Platz: { $count }.
prospect =
    .plain = { $to }
    .ladder = 🪜 auf { $to }
    .chute = 🛝 auf { $to }
    .finish = 🏁 Ziel
    .tooFar = zu weit

drawn =
    .start = START
    .raceTo = Das Ziel:
    .goal = Ziel: { $square }
    .spun = Dreh: { $spin }
    .up = Rauf auf { $square }!
    .down = Runter: { $square }!
    .tooFar = Zu weit!
    .finished = Im Ziel!
    .chances = { heading.chances }
alt =
    .board = Ein Leiterspiel-Brett mit { $squares } Feldern.
    .piece = { $token } steht { seat.square }.
    .lifted = { $token } ist { seat.square }, angehoben.
    .chart = Ein Diagramm aller Siegchancen im Spielverlauf. Gewonnen hat { $token }.
    .line = { $token } lag zwischen { PERCENT($lowest) } und { PERCENT($highest) }.
    .podium = Ein Podest mit der Reihenfolge des Zieleinlaufs.
    .placing = Platz { $place }: { $tokens }.
    .spinner = Das Drehrad zeigt { $spin }.
textBoard =
    .lifted = { $token } (angehoben)
    .ladders = Leitern: { $list }
    .chutes = Rutschen: { $list }

leaving =
    .askLoss = Spiel verlassen? Das zählt als Niederlage.
    .askFree = Spiel verlassen? Noch kostet dich das nichts.
    .askPractice = Spiel verlassen? Training wird nicht gewertet.
    .done = Du hast das Spiel verlassen.
    .doneLoss = Du hast das Spiel verlassen. Das zählt als Niederlage.
    .doneInLobby = Du hast den Tisch verlassen.
    .donePractice = Das Training ist vorbei.

countOn = Zähl ab **{ $from ->
        [0] Start
       *[other] { $from }
    }** noch mal { $spin ->
        [one] { $spin } Feld
       *[other] { $spin } Felder
    } weiter.
refusal =
    .notYourTurn = Du bist noch nicht dran: { $name } ist am Zug.
    .alreadySpun = Du hast eine **{ $spin }** gedreht. Zieh mit den Zahlenknöpfen unter dem Brett.
    .notYourSquare = Nicht da! Deine Figur steht auf **{ $square ->
        [0] Start
       *[other] { $square }
    }**. Drück dort, um sie anzuheben.
    .countedPast = Fast! { $pressed } ist zu weit. { countOn }
    .countedShort = Fast! { $pressed } ist nicht weit genug. { countOn }
    .tokenTaken = Diese Figur ist schon vergeben. Nimm eine andere.
    .stale = Der Knopf ist von einem früheren Zug. `/chutes show` zeigt das aktuelle Brett.
    .spunForYou = Die Zeit war um, der Zug wurde für dich gespielt.
    .tooSoon = Du hast eben erst gedreht, das zählte als ein Dreh. Dreh gern noch mal.
    .justWon = Dein letzter Dreh hat das Spiel beendet! Dreh gleich noch mal für ein neues.
    .roundMissed = Die Zeit war um, für dich wurde gedreht. Wähl jetzt für Dreh { $round }.
    .roundOver = Diese Wahl ist schon gespielt. Wähl jetzt für Dreh { $round }.
    .partyUnderWay = Diese Party endet in etwa { $wait }. Bei der nächsten kannst du mitspielen.
    .finished = Du bist im Ziel, dein Platz ist sicher. Die Party endet gleich.
    .chooseFirst = Bei einer Party drehst du mit **Kurz** oder **Lang**.
    .spinFirst = Drück zuerst **Drehen**.
    .liftFirst = Heb zuerst deine Figur an: Drück das Feld, auf dem sie steht.

ranking =
    .rule = Meiste Siege gegen Menschen, dann gegen CPUs
    .howToJoin = Spiel eine Partie gegen andere zu Ende: `/chutes start` oder `/chutes spin` gegen eine CPU.
    .line = { $winsOverPeople ->
        [one] { $winsOverPeople } Sieg
       *[other] { $winsOverPeople } Siege
    } gegen Menschen, { $winsOverCpus } gegen CPUs, in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
career =
    .none = Noch keine Leiter erklommen
    .soFar = { $ladders ->
        [one] { $ladders } Leiter
       *[other] { $ladders } Leitern
    } rauf, { $chutes ->
        [one] { $chutes } Rutsche
       *[other] { $chutes } Rutschen
    } runter

helpHeading =
    .commands = Befehle
    .party = Party
    .boards = Bretter
    .manual = Selbst ziehen
    .chances = Die Prozente
    .away = Wenn du kurz weg bist
    .ranking = Die Rangliste
help =
    .rules = Dreh eine Zahl von 1 bis 6 und zieh so weit. Am Fuß einer Leiter kletterst du hinauf, am Anfang einer Rutsche geht’s hinunter. Wer zuerst **genau** auf dem letzten Feld landet, gewinnt; drehst du zu viel, bleibst du stehen. Auf einem Feld dürfen mehrere stehen, und eine Sechs bringt keinen Extradreh.
    .commands =
        `/chutes start` eröffnet einen Tisch für bis zu { $seats } Menschen oder CPUs.
        `/chutes spin` macht deinen Zug. Läuft hier kein Spiel, beginnt eins gegen eine CPU, in das andere bis Runde { $round } einsteigen können.
        `/chutes show` holt das Brett wieder nach unten.
        `/chutes leave` gibt deinen Platz auf.
    .board = `{ $id }`: { $squares } Felder, allein etwa { spins }
    .party =
        Mit `party: True` drehen bis zu { $seats } gleichzeitig. Drück vor jedem Dreh binnen { $wait } **Kurz** (1 bis 3) oder **Lang** (4 bis 6), sonst gibt es einen normalen Dreh von 1 bis 6. **Figur** oder `/chutes spin` zeigt dir privat, wo du stehst.
        Ist jemand im Ziel, bleiben dem Rest noch { $rounds } Drehs. Wer gleichzeitig ankommt, teilt sich den Platz; für alle Übrigen zählt, wie viele Drehs noch fehlen.
        Die Chancen sind exakt, wenn alle so wählen, dass sie im Schnitt die wenigsten Drehs brauchen. Auf dem klassischen Brett sind das { FIXED($best, digits: 2) } statt { FIXED($plain, digits: 2) } mit normalen Drehs.
    .manual = Mit `moves: manual` drehst du, drückst dein Feld, um die Figur anzuheben, und dann das Feld, auf dem sie landet.
    .chances = Die exakte Siegchance ab jetzt, je nachdem, wo alle stehen und wer dran ist. Am Ende siehst du ihren Verlauf.
    .away = Nach { $timeout } wird für dich gezogen (Autozug). Nach { $misses } in Folge übernimmt eine CPU, bis du wieder drückst. Kommt sie zuerst ins Ziel, gewinnt, wer von den anderen am weitesten ist.
    .ranking = Zuerst zählen Siege gegen Menschen, dann gegen CPUs. Ab deinem ersten Dreh zählt es als Niederlage, wenn du gehst oder am Ende abwesend bist. Wer mit weniger als { spins } geht, gilt nicht als besiegt.
    .open = Tisch eröffnen
