title = Donjon Mauuudit
pitch = Rafle l’or, évite le monstre et file.
banner = DONJON MAUUUDIT
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } min { $seconds } s

heat =
    .title = Course au donjon
    .rules =
        Repère-toi, puis cours vers l’or avec les flèches.
        Sors en tête avec assez d’or pour gagner. Les autres sont classés selon leur or.

creature =
    .fox = Renard
    .toad = Crapaud
    .kraken = Kraken
    .skull = Crâne
    .owl = Hibou
    .crab = Crabe
    .rabbit = Lapin
    .unicorn = Licorne
    .bee = Abeille
    .whale = Baleine
    .mushroom = Champignon
    .zebra = Zèbre
    .imp = Diablotin
    .dragon = Dragon
    .lion = Lion
    .alien = Alien
    .jack = Citrouille
    .hedgehog = Hérisson
    .vampire = Vampire
    .quail = Caille
    .penguin = Pingouin
    .butterfly = Papillon
    .pig = Cochon
    .cactus = Cactus
    .rainbow = Arc-en-ciel

bot = Bot { $creature }
ownedProgram = Bot ({ $owner })
namedProgram = { $name } (bot de { $owner })
program = Programme

button =
    .pickUp = Prendre
    .look = Voir
    .addBot = Ajouter bot
    .removeBot = Retirer bot

setting =
    .race = Course
    .team = Raid en équipe
    .fog = brouillard
    .noFog = sans brouillard
    .classic = classique
    .easy = bots faciles
    .normal = bots normaux
    .hard = bots difficiles
    .customMap = carte perso, hors classement

lobby =
    .race = { $gold ->
        [0] Atteins
        [one] Rafle **{ $gold } pièce d’or**, puis atteins
       *[other] Rafle **{ $gold } pièces d’or**, puis atteins
    } une sortie avant les autres. Tout le monde bouge en même temps.
    .team = Réunis assez d’or avec ton équipe, puis sors avant l’effondrement. Tout le monde bouge en même temps.
    .running = Une flèche te fait **courir** jusqu’à ce qu’il faille choisir, en ramassant les pièces.
    .stepping = Une flèche fait un pas. Sur une pièce, appuie sur **Prendre**.
    .monster = Un monstre traque le pion le plus riche et détrousse quiconque passe à portée. Tu cours plus vite que lui.
    .seats = { $taken ->
        [one] { $taken } place prise
       *[other] { $taken } places prises
    } sur { $capacity }

goal =
    .race = { $target ->
        [0] Sors en tête pour gagner.
        [one] Sors en tête avec **{ $target } pièce** pour gagner.
       *[other] Sors en tête avec **{ $target } pièces** pour gagner.
    }
    .ready = { $count ->
        [1] { $who } a
       *[other] { $count } pions ont
    } assez d’or : **à la sortie !**
    .team = Or pour ouvrir les sorties : **{ $gold } sur { $target }**.
    .exitsOpen = **Sorties ouvertes. Tout le monde dehors !**

deadline =
    .race = Fin dans { $time }.
    .team = Effondrement dans **{ $time }**.
    .paused = Il reste { $time }.

monster =
    .asleep = Le monstre se réveille dans { $wait }.
    .waiting = Le monstre est éveillé et guette l’or.
    .resting = Le monstre se repose { $wait }.
    .close = **Le monstre est tout près : cours !**
    .hunts = Le monstre traque { $who }
    .huntsYou = **Le monstre te traque !**
    .safe = Le monstre attrape { $who } ! Répit : { $wait }.
    .youAreSafe = Le monstre t’attrape ! Répit : { $wait }.

findYourself = Appuie sur **Voir** pour te repérer.
others = et { $count } de plus. **Voir** montre ton pion et ton or.

purse =
    .plain = { $who } { $gold } PO
    .outOf = { $who } { $gold }/{ $target } PO

note =
    .out = dehors
    .kept = puis { $arrows }
    .hunted = cible
    .safe = à l’abri
    .needsExit = **doit sortir**
    .onCoin = **pièce : Prendre**
    .hitWall = heurte un mur
    .hitRaider = heurte quelqu’un
    .foundNothing = rien à prendre
    .outIn = dehors en { $time }
    .unranked = hors classement
    .quit = compté comme abandon

news =
    .began = La herse retombe. Le raid commence !
    .coinAppeared = Ça brille dans le noir : de l’or est apparu.
    .exitsOpened = **Le compte y est. Cours vers une sortie !**
    .monsterWoke = Le monstre se réveille et traque le pion le plus riche.
    .ended = Le raid est fini.

deed =
    .joined = { $who } arrive.
    .moved = { $who } fait un pas.
    .ran = { $who } court.
    .caught = Le monstre attrape { $who }, qui lâche { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }.
    .pickedUp = { $who } prend une pièce, et en a { $gold }.
    .escaped = { $who } s’échappe.
    .left = { $who } { $gold ->
        [0] s’en va
        [one] s’en va et lâche { $gold } pièce
       *[other] s’en va et lâche { $gold } pièces
    }.
    .idled = { $who } { $gold ->
        [0] s’endort
        [one] s’endort, lâche { $gold } pièce
       *[other] s’endort, lâche { $gold } pièces
    } et sort sur une civière.
    .hitWall = { $who } heurte un mur.
    .hitRaider = { $who } heurte quelqu’un.
    .foundNothing = { $who } ne trouve rien à prendre.
    .movedAside = On écarte { $who }, qui bloquait le passage.

verdict =
    .stopped = Le raid a été interrompu et ne compte pas.
    .expired = Les torches se sont éteintes : personne n’est revenu.
    .abandoned = Tout le monde est parti, et le donjon garde son or.
    .won = { $who } s’échappe en { $time } et gagne !
    .timeUp = Temps écoulé : personne ne gagne.
    .timeUpLed = Temps écoulé. { $who } { $others ->
        [0] gagne
        [one] et { $others } autre gagnent ex æquo
       *[other] et { $others } autres gagnent ex æquo
    }, avec { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    } !
    .allOut = Le groupe s’échappe avec { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    } en { $time } !
    .someOut = Le donjon s’est effondré. { $out } sur { $party } { $out ->
        [one] a
       *[other] ont
    } pu sortir.
    .nobodyOut = Le donjon s’est effondré. Il y avait assez d’or, mais personne n’a pu sortir.
    .fellShort = Le donjon s’est effondré. Or réuni : **{ $gold } sur { $target }**.

unrankedWin =
    .customMap = Victoire hors classement : c’est une carte perso.
    .helped = Victoire hors classement : obtenue avec son propre programme dans le raid.
    .onlyPrograms = Victoire hors classement : les programmes ne comptent pas comme adversaires.

unrankedEscape =
    .late = Évasion hors classement pour qui a rejoint en retard.
    .cameBack = Évasion hors classement pour qui a quitté le raid avant de revenir.
    .noRival = Évasion hors classement si personne d’autre de l’équipe n’a joué jusqu’au bout.
    .customMap = Évasion hors classement sur une carte perso.
    .helped = Évasion hors classement pour qui avait son propre programme dans le raid.

order =
    .rule = À égalité d’or, on compte les pas jusqu’à une sortie : { $mark }
    .neverMoved = Aucun pas : { $names }
    .own = Tu finis { $place }.
    .unplaced = Tu n’as pas de rang, faute d’avoir joué du début à la fin.

leftEarly = Abandons : { $more ->
        [0] { $names }
       *[other] { $names } et { $more } de plus
    }

key =
    .gold = or
    .exit = sortie
    .unseen = inexploré
    .monster = monstre
    .sleeper = monstre endormi
    .wayOut = vers la sortie
    .offTheEdge = hors champ : { $emoji }

alt =
    .lobby = { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    } devant la herse du donjon.
    .map = Une carte du donjon avec { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } et { $exits ->
        [one] { $exits } sortie
       *[other] { $exits } sorties
    }.
    .raider = { $creature } : col. { $column }, ligne { $row }.
    .monster = Le monstre est réveillé, ligne { $row }, colonne { $column }.
    .sleeper = Le monstre dort, ligne { $row }, colonne { $column }.
    .crowned = Avec une couronne : { $creatures }.
    .closeUp = Gros plan sur ton pion, { $creature } : colonne { $column }, ligne { $row }. Voies libres : { $ways }.
    .raiderFrom = { $creature } : { $where }.
    .monsterFrom = Le monstre est à { $where }.

compass =
    .N = nord
    .S = sud
    .E = est
    .W = ouest

controller =
    .still = Cette vue ne bouge que si tu appuies.
    .rival = Adversaire n° 1 : { $purse }
    .you = Tu es { $who }
    .youPlaced = Tu es { $who }, { $place }
    .out = { $who }, te voilà dehors !
    .paused = En pause. Appuie sur un bouton pour reprendre.
    .pausedUntilStep = En pause. Fais un pas pour reprendre.

holding =
    .race = Tu as **{ $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }**, il t’en manque **{ $needed }**.
    .team = Tu as **{ $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }**, il en manque **{ $needed }** au groupe.
    .enough = Tu as **{ $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }**. **File vers une sortie !**

advice =
    .onCoin = Une pièce ! Appuie sur **Prendre**.
    .runOffCoin = Une pièce ! N’importe quelle flèche la prend.
    .kept = Tu cours encore. Ensuite : { $arrows }
    .onExit = C’est une sortie. Reviens avec assez d’or.
    .hitWall = Tu as heurté un mur.
    .hitRaider = Tu as heurté quelqu’un.
    .foundNothing = Il n’y a rien à prendre.
    .movedAside = On t’écarte : tu bloquais le passage.
    .nearestCoin = Prochaine pièce : { $where }.
    .nearestExit = Prochaine sortie : { $where }.
    .noCoin = Aucun chemin connu vers une pièce. Explore !
    .noExit = Aucun chemin connu vers une sortie. Explore !

leg =
    .N = { $steps } au nord
    .S = { $steps } au sud
    .E = { $steps } à l’est
    .W = { $steps } à l’ouest

whoYouAre = Tu es { $who }, à la place **{ $seat }**.

leaving =
    .askLoss = Quitter ce raid ? Ça compte comme une défaite.
    .askFree = Quitter ce raid ? Ça ne te pénalise pas.
    .dropsGold = Tu lâches { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }.
    .endsRaid = Personne d’autre ne joue : le raid prend fin.

outside =
    .neverIn = Tu n’es pas dans ce raid. Appuie sur **Rejoindre** pour jouer d’ici.
    .dozedLoss = { $seconds } secondes sans rien faire : tu sors sur une civière. C’est une défaite.
    .dozedFree = { $seconds } secondes sans rien faire : tu sors sur une civière. Ça ne te pénalise pas.
    .rejoinIn = Le raid continue. Dans { $wait }, **Rejoindre** t’y ramène, sans or et hors classement.
    .rejoin = Le raid continue. **Rejoindre** t’y ramène, sans or et hors classement.

farewell =
    .lobby = Tu as quitté le groupe.
    .loss = Tu as quitté le raid. C’est une défaite.
    .free = Tu as quitté le raid. Ça ne te pénalise pas.

refusal =
    .over = Ce raid est fini. Appuie sur **Revanche**, ou utilise `/dungeon start`.
    .notStarted = Le raid n’a pas commencé. Il débute avec **Lancer**.
    .started = Le raid a déjà commencé.
    .notSeated = Tu n’es pas dans ce raid. Appuie d’abord sur **Rejoindre**.
    .seated = Tu es déjà dans ce raid.
    .alreadyOut = Tu es dehors, à l’abri. Le raid finira quand les autres le seront aussi.
    .noBots = Il n’y a aucun bot à retirer.
    .full = Ce donjon de { $capacity ->
        [one] { $capacity } place
       *[other] { $capacity } places
    } est complet. Attends un départ, ou le prochain raid.
    .tooManyPrograms = Une personne peut amener au plus { $limit } programmes dans un raid.

ranking =
    .rule = La meilleure cote, puis le plus de courses gagnées
    .howToJoin = Défie un bot ou quelqu’un du salon avec `/dungeon start`.
    .races = cote { FIXED($rating) } · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $races ->
        [one] { $races } course
       *[other] { $races } courses
    }
    .teamEscapes = { $count ->
        [one] { $count } évasion
       *[other] { $count } évasions
    } en équipe
    .best = évasion en { $time }
    .classicBest = évasion en { $time } (classique)
