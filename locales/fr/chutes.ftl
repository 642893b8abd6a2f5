title = Échelles et Toboggans
pitch = Grimpe et glisse, jusqu’à 100 personnes.

command =
    .chutes = Échelles et Toboggans : grimpe et glisse, jusqu’à 6 personnes, ou 100 en mode fête
    .start = Ouvrir une table dans ce salon
    .board = Quel plateau (par défaut : rapide)
    .cpus = Combien d’IA prennent place (par défaut : 0)
    .moves = Qui déplace les pions (par défaut : auto)
    .party = Jusqu’à 100 en même temps, en choisissant Court ou Long (par défaut : non)
    .spin = Jouer ton tour, ou lancer une partie rapide contre une IA
    .show = Ramener le plateau en bas
    .leave = Libérer ta place ; en pleine partie, c’est une défaite
    .help = Comment jouer

choice =
    .quick = rapide : { $squares } cases
    .classic = classique : { $squares } cases
    .auto = auto : un appui par tour
    .manual = manuel : tu déplaces ton pion

noGame = Pas de partie d’Échelles et Toboggans pour toi dans ce salon. `/chutes start` ouvre une table.
noManualParty = En mode fête, tous les pions bougent ensemble : `moves: manual` est impossible.
badOptions = Plateau rapide ou classique, déplacement auto ou manuel, et de 0 à { $most } IA.

lobby =
    .goal = Grimpe aux échelles, évite les toboggans et tombe pile sur **{ $square }** avant les autres.
    .alone = En solo, c’est un entraînement.
    .party = **Fête** : { $seats } places, tout le monde joue en même temps et choisit son coup.

turn =
    .spin = { $who }, à toi !
    .spinToWin = { $who }, à toi ! Un **{ $needed }** et c’est gagné.
    .lift = { $who } a fait **{ $spin }**. Appuie sur ta case pour lever ton pion.
    .place = { $who }, compte **{ $spin ->
        [one] { $spin } case
       *[other] { $spin } cases
    }** et appuie là où ton pion arrive.
    .cpu = { $who } tourne la roue…
    .standIn = Une IA joue pour { $who }…
    .playsItself = Coup d’office { $when }.
    .comeBack = De retour ? Appuie sur **Tourner** pour reprendre ta place.
    .deserted = Plus personne ! Appuie sur **Tourner** pour reprendre ta place.
    .stillOpen = On peut **Rejoindre** jusqu’à la fin de la manche { $round }.

spins = { $spins ->
        [one] { $spins } coup
       *[other] { $spins } coups
    }

end =
    .won = 🏆 { $who } gagne en { spins } !
    .comeback = 📈 Ses chances étaient tombées à **{ $chance }** !
    .neverSlipped = 📈 Ses chances n’ont jamais été plus basses qu’au départ.
    .practice = 🏁 { $who } a fini en { spins }. La moyenne sur ce plateau est de { FIXED($mean, digits: 1) }.
    .standInWon = L’IA qui jouait pour { $who } a fini en tête, en { spins }.
    .furthestWon = 🏆 La victoire va à la meilleure position parmi ceux qui jouaient encore : { $who }.
    .nobodyStayed = Course annulée : personne n’a joué jusqu’au bout.
    .abandoned = Tout le monde a quitté la partie.
    .expired = Personne n’est revenu : la partie a expiré.
    .neverBegan = Cette table a fermé avant le début de la partie.
    .stopped = Cette partie a été interrompue : personne ne gagne.

heading =
    .alone = Places : { $taken } sur { $seats }
    .lobby = Places : { $taken } sur { $seats } · chances de gagner
    .practice = Entraînement
    .chances = Chances de gagner
    .standings = Classement
    .log = Derniers coups

seat =
    .square = { $square ->
        [0] au départ
       *[other] case { $square }
    }
    .toGo = encore { FIXED($spins, digits: 1) } coups en moyenne
    .onTurn = doit jouer
    .away = en pause
    .left = abandon
    .leftOn = { $who } a abandonné { $square ->
        [0] au départ
       *[other] en case { $square }
    }

chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who }, hors délai, fait **{ $spin }**
       *[press] { $who } fait **{ $spin }**
    }
steps = { $from ->
        [0] départ
       *[other] { $from }
    } → { $landed }

move =
    .plain = { spun } : { steps }
    .ladder = { spun } : { steps }, 🪜 grimpe en **{ $to }** !
    .chute = { spun } : { steps }, 🛝 glisse en **{ $to }**
    .tooFar = { spun } : trop loin ! Il fallait { $needed } pile, le pion reste en { $from }

news =
    .joined = { $who } rejoint la course
    .left = { $who } quitte la partie
    .away = { $who } n’est plus là : une IA prend sa place
    .back = { $who } est de retour

setting =
    .quick = Plateau rapide
    .classic = Plateau classique
    .manual = Tu déplaces ton pion
    .round = Manche { $round }

button =
    .spin = Tourner
    .short = Court 1–3
    .long = Long 4–6
    .myPiece = Mon pion
    .party = Fête
    .takeTurns = Tours
    .startSquare = Départ
    .addCpu = Ajouter IA
    .removeCpu = Retirer IA
    .chooseToken = Choisis ton pion
    .tryParty = Essayer la Fête

token =
    .fox = Renard
    .turtle = Tortue
    .pig = Cochon
    .octopus = Pieuvre
    .bee = Abeille
    .unicorn = Licorne
    .rocket = Fusée
    .mushroom = Champignon
    .cactus = Cactus
    .whale = Baleine
    .penguin = Pingouin
    .lion = Lion
    .doughnut = Donut
    .ball = Ballon
    .banana = Banane
    .koala = Koala
    .star = Étoile
    .ladybird = Coccinelle
    .avocado = Avocat
    .zebra = Zèbre
    .jewel = Joyau
    .rainbow = Arc-en-ciel
    .pizza = Pizza
    .hat = Chapeau
    .butterfly = Papillon

tokenLetter =
    .fox = R
    .turtle = T
    .pig = C
    .octopus = P
    .bee = A
    .unicorn = U
    .rocket = F
    .mushroom = M
    .cactus = S
    .whale = B
    .penguin = G
    .lion = L
    .doughnut = D
    .ball = O
    .banana = N
    .koala = K
    .star = E
    .ladybird = X
    .avocado = V
    .zebra = Z
    .jewel = J
    .rainbow = I
    .pizza = Q
    .hat = H
    .butterfly = Y

party =
    .title = Toboggans en fête
    .rules =
        Avant chaque coup, appuie sur **Court** (1 à 3) ou **Long** (4 à 6).
        Vise les échelles, évite les toboggans et tombe pile sur la dernière case.
    .goal = Tout le monde joue en même temps : **Court** (1 à 3) ou **Long** (4 à 6). Vise les échelles, évite les toboggans et tombe pile sur **{ $square }**.
    .alone = Démarre en solo, et { $cpus ->
        [one] { $cpus } IA te rejoint
       *[other] { $cpus } IA te rejoignent
    }.
    .legend = Sur l’image, ta carte montre ta case, les trois de Court et les trois de Long : ▲ échelle, ▼ toboggan.
    .marks = ✅ a choisi ; ⏳ pas encore.
    .choose = **Coup { $round } :** Court ou Long ?
    .closing = { $rounds ->
        [1] **Dernier coup !**
       *[other] **Encore { $rounds } coups :**
    } Court ou Long ?
    .findCard = Repère ton pion, ou appuie sur **Mon pion**.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ Ont choisi : { $chosen } sur { $count }.
    .deadline = Tout le monde joue { $when }.
    .comeBack = De retour ? Reprends ta place avec **Court** ou **Long**.
    .deserted = Plus personne ! Reprends ta place avec **Court** ou **Long**.
    .won = 🏆 { $who } { $count ->
        [one] gagne
       *[other] gagnent ex æquo
    } en { spins } !
    .wonUnfinished = 🏆 { $who } { $count ->
        [one] gagne
       *[other] gagnent ex æquo
    }, au plus près du but parmi les pions restants.
    .sharpest = 🎯 { $who } : le meilleur choix dans { PERCENT($share) } des coups.

partyHeading =
    .leaders = En tête, sur { $count }
    .chances = Chances exactes de finir en tête, en jeu optimal
    .toGo = Moyenne exacte des coups restants, en jeu optimal

partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = reste ≈{ FIXED($spins, digits: 1) } coups
    .idle = aucun choix
    .rule = Reste : coups à jouer en moyenne, en jeu optimal.

partyNews =
    .finished = 🏁 À l’arrivée : { $tokens }
    .climbed = 🪜 Ça grimpe : { $tokens }
    .slid = 🛝 Ça glisse : { $tokens }
    .spunFor = ⏱️ Coup d’office : { $tokens }

piece =
    .title = Ton pion : { $token }, { seat.square }
    .short = **Court :** { $squares }
    .long = **Long :** { $squares }
    .chance = Tes chances de finir en tête, si tous jouent au mieux : { $chance }
    .chosen = ✅ **{ $choice ->
        [short] Court
       *[long] Long
    }**, c’est noté pour le coup { $round }.
    .now = Tu es { $place }.
    .unplaced = La fête est finie.
    .finished = 🏁 Tu as fini : { $place }
    .placed = La fête est finie. Ton rang : { $place }
    .sharedWith = À égalité avec toi : { $count }.

prospect =
    .plain = { $to }
    .ladder = 🪜 grimpe en { $to }
    .chute = 🛝 glisse en { $to }
    .finish = 🏁 arrivée
    .tooFar = trop loin

drawn =
    .start = DÉPART
    .raceTo = Objectif
    .goal = Objectif { $square }
    .spun = fait { $spin }
    .up = Monte en { $square } !
    .down = Glisse en { $square } !
    .tooFar = Trop loin !
    .finished = Arrivée !
    .chances = { heading.chances }

alt =
    .board = Un plateau d’Échelles et Toboggans de { $squares } cases.
    .piece = { $token } : { seat.square }.
    .lifted = { $token } : { seat.square }, en l’air.
    .chart = Un graphique des chances de chaque pion au fil de la partie, gagnée par { $token }.
    .line = { $token } a eu entre { PERCENT($lowest) } et { PERCENT($highest) }.
    .podium = Un podium, avec l’ordre d’arrivée.
    .placing = Rang { $place } : { $tokens }.
    .spinner = La roue indique { $spin }.

textBoard =
    .lifted = { $token } (en l’air)
    .ladders = Échelles : { $list }
    .chutes = Toboggans : { $list }

leaving =
    .askLoss = Quitter la partie ? Ça compte comme une défaite.
    .askFree = Quitter la partie ? Pour l’instant, ça ne te coûte rien.
    .askPractice = Quitter la partie ? L’entraînement ne compte pas.
    .done = Tu as quitté la partie.
    .doneLoss = Tu as quitté la partie. Ça compte comme une défaite.
    .doneInLobby = Tu as quitté la table.
    .donePractice = Fin de l’entraînement.

countOn = Compte { $spin ->
        [one] { $spin } case
       *[other] { $spin } cases
    } depuis **{ $from ->
        [0] Départ
       *[other] { $from }
    }** et réessaie.

refusal =
    .notYourTurn = Ce n’est pas encore ton tour : { $name } joue.
    .alreadySpun = Tu as fait **{ $spin }**. Déplace ton pion avec les boutons numérotés sous le plateau.
    .notYourSquare = Pas celle-là ! Ton pion est sur **{ $square ->
        [0] Départ
       *[other] { $square }
    }**. Appuie dessus pour le lever.
    .countedPast = Presque ! { $pressed }, c’est trop loin. { countOn }
    .countedShort = Presque ! { $pressed }, c’est trop court. { countOn }
    .tokenTaken = Ce pion est déjà pris. Choisis-en un autre.
    .stale = Ce bouton date d’un tour passé. `/chutes show` affiche le plateau actuel.
    .spunForYou = Le temps était écoulé : ce tour a été joué pour toi.
    .tooSoon = Tu viens de jouer : un seul coup a compté. Rejoue quand tu veux.
    .justWon = Ton dernier coup a conclu la partie ! Rejoue dans un instant pour en lancer une autre.
    .roundMissed = Temps écoulé : on a joué pour toi. Choisis pour le coup { $round }.
    .roundOver = Ce choix a déjà été joué. Choisis pour le coup { $round }.
    .partyUnderWay = Cette fête finit dans environ { $wait }. Tu pourras rejoindre la suivante.
    .finished = Tu as fini, et ton rang est acquis. La fête se termine bientôt.
    .chooseFirst = En mode fête, appuie sur **Court** ou **Long** pour jouer.
    .spinFirst = Appuie d’abord sur **Tourner**.
    .liftFirst = Lève d’abord ton pion, en appuyant sur sa case.

ranking =
    .rule = Le plus de victoires contre des personnes, puis contre des IA
    .howToJoin = Finis une partie à deux ou plus : `/chutes start`, ou `/chutes spin` contre une IA.
    .line = { $winsOverPeople ->
        [one] { $winsOverPeople } victoire
       *[other] { $winsOverPeople } victoires
    } contre des personnes, { $winsOverCpus } contre des IA, en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

career =
    .none = Aucune échelle gravie pour l’instant
    .soFar = { $ladders ->
        [one] { $ladders } échelle gravie
       *[other] { $ladders } échelles gravies
    } et { $chutes ->
        [one] { $chutes } toboggan dévalé
       *[other] { $chutes } toboggans dévalés
    }

helpHeading =
    .commands = Commandes
    .party = Fête
    .boards = Plateaux
    .manual = Déplacer ton pion
    .chances = Les pourcentages
    .away = Si tu t’absentes
    .ranking = Le classement

help =
    .rules = Tourne la roue, de 1 à 6, et avance d’autant. Au pied d’une échelle, tu grimpes ; en haut d’un toboggan, tu glisses. Pour gagner, tombe **pile** sur la dernière case avant les autres : un coup trop long met fin à ton tour. Les cases se partagent, et un six ne fait pas rejouer.
    .commands =
        `/chutes start` ouvre une table de { $seats } places, pour des personnes ou des IA.
        `/chutes spin` joue ton tour. Sans partie ici, il en lance une contre une IA, ouverte aux autres jusqu’à la fin de la manche { $round }.
        `/chutes show` ramène le plateau en bas.
        `/chutes leave` libère ta place.
    .board = `{ $id }` : { $squares } cases, environ { spins } en solo
    .party =
        Avec `party: True`, jusqu’à { $seats } personnes jouent en même temps. Avant chaque coup, tu as { $wait } pour appuyer sur **Court** (1 à 3) ou **Long** (4 à 6), sinon c’est un coup normal de 1 à 6. **Mon pion** ou `/chutes spin` te le montre en privé.
        Après la première arrivée, les autres ont encore { $rounds } coups. Finir en même temps donne le même rang, et les autres sont classés selon les coups qui leur restent.
        Les chances sont exactes en jeu optimal : toujours faire le choix qui demande le moins de coups en moyenne. Sur le plateau classique, cela fait { FIXED($best, digits: 2) }, contre { FIXED($plain, digits: 2) } avec des coups normaux.
    .manual = Avec `moves: manual`, tourne, appuie sur ta case pour lever ton pion, puis sur celle où il arrive.
    .chances = Les chances exactes de gagner, selon les positions et l’ordre de jeu. À la fin, un graphique les retrace.
    .away = Après { $timeout }, ton tour se joue seul. Après { $misses } de suite, une IA prend ta place jusqu’à ton prochain appui. Si elle finit en tête, le plus avancé des autres gagne.
    .ranking = Les victoires contre des personnes comptent d’abord, puis celles contre des IA. Dès ton premier coup, partir ou ne pas être là à la fin est une défaite. Battre quelqu’un qui part avant { spins } ne compte pas.
    .open = Ouvrir une table
