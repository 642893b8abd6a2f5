title = Le Magot du Lutin
teamTitle = Le Magot du Lutin : en équipe
pitch = Trouve l’or du lutin au détecteur.

difficulty =
    .easy = facile
    .medium = moyen
    .classic = classique

kind =
    .replay = rejouée
    .ranked = classée
    .unranked = hors classement

button =
    .guess = Essayer
    .history = Historique
    .review = Bilan
    .close = Fermer
    .easier = Mode { $difficulty }
    .playAgain = Rejouer
    .start = Lancer une chasse
    .replay = Tenter celle-ci

tries = { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
hunter = { $kind ->
        [team] Tout le monde peut essayer.
       *[solo] **{ $who }** est sur la piste.
    }

story =
    .playing = Un lutin a caché son or ici, en x, y et z de 0 à { $most }. { hunter }
    .noClock = ⏳ **Encore { $left } secondes** ({ tries }). Pas de chrono : seul un essai prend du temps.
    .timeLeft = ⏳ **Encore { $left } secondes** ({ tries })
    .lastGuess = Dernier essai : **{ $who }**.
    .won = 🎉 **Bravo !** **{ $who }** a trouvé l’or en **{ $room }** après **{ $used } secondes**, avec **{ $left ->
        [one] { $left } seconde
       *[other] { $left } secondes
    }** d’avance.
    .lost = 💨 **POUF ! L’or a disparu !** { $kind ->
        [team] L’équipe
       *[solo] **{ $who }**
    } a cherché **{ $used } secondes**. Le magot était en **{ $room }**.
    .quit = 🏳️ { $kind ->
        [team] L’équipe
       *[solo] **{ $who }**
    } a abandonné après { $used ->
        [one] { $used } seconde
       *[other] { $used } secondes
    }. L’or était en **{ $room }**.
    .expired = 💤 { $kind ->
        [team] L’équipe
       *[solo] **{ $who }**
    } n’a plus donné signe de vie, et le lutin a filé. L’or était en **{ $room }**.
    .stopped = 🛑 Cette chasse a été interrompue et ne compte pas. L’or était en **{ $room }**.

gameId = ID de partie `{ $id }` : tout le monde peut la rejouer avec `/gold start id:`
signal = { FIXED($signal, digits: 1) }
distance = à env. **{ $away ->
        [one] { $away } salle
       *[other] { $away } salles
    }**

reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ plus chaud · { distance }
    .colder = 📡 **{ signal }** ▼ plus froid · { distance }
    .same = 📡 **{ signal }** = pareil · { distance }

guessIn = 🧭 Vise **{ $ranges }**

choose =
    .first = 👉 Touche une des quatre salles ci-dessous. Tu sauras à quelle distance est l’or, puis tu choisis une salle à cette distance.
    .later = 👉 L’or est à **{ $away }** de ★, ton meilleur essai. Quelle salle est à environ { $away } de ★ ?
    .alsoFrom = Autre indice : l’or est aussi à { $away } de l’essai #{ $number }.
distancesKey = Distance de l’or et de chaque salle à tes essais.
par =
    .goal = ⛳ Par : { tries }.
    .under = ⛳ **{ tries }** : { $by } sous le par !
    .level = ⛳ **{ tries }** : pile le par !
    .over = ⛳ **{ tries }** : { $by } au-dessus du par de { $par }.

column =
    .signal = signal
    .away = dist.
    .rooms = salles
    .gain = gain

remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = or !
    .outside = ✗

history =
    .title = 📜 Historique
    .key = ▲ plus chaud que l’essai d’avant · ▼ plus froid · ★ le plus chaud

noGuess = Aucun essai dans cette chasse.

review =
    .title = 🔍 Bilan
    .key = Pour chaque essai : les **salles** restantes sur { NUMBER($rooms) } et la part écartée (**gain**).
    .outside = ✗ marque un essai hors des plages, qui ne pouvait pas gagner.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = L’essai { $number } a été le plus utile : il a écarté { PERCENT($gain) } des salles restantes.
    .perfect = La valeur exacte des signaux en dit plus encore : un jeu parfait demande 3 essais, rarement 4.
    .offers = ✓ Tu as pris la plus proche des quatre salles **{ $hits } fois sur { $count }**. Sinon, → la montre.

form =
    .first = Où est l’or ?
    .later = Meilleur : { $room } (à env. { $away })
    .x = x (largeur) : { $range }
    .y = y (profondeur) : { $range }
    .z = z (hauteur) : { $range }
    .allThree = x, ou les trois nombres avec des espaces
# The bundled font lacks the narrow space that groups French thousands.

drawn =
    .ready = prêt
    .first = signal
    .warmer = plus chaud
    .colder = plus froid
    .same = pareil
    .found = DE L’OR !
    .timeLeft = reste { NUMBER($left, useGrouping: 0) } s

alt =
    .building = Un bâtiment de { $size } sur { $size } sur { $size } salles, et un détecteur.
    .guess = L’essai { $number } sur { $tries }, en { $room }, indique { signal }.
    .gold = L’or était en { $room }.
    .offers = Du meilleur essai, il y a { $away } jusqu’à l’or, et jusqu’aux salles proposées : { $distances }.
    .second = Du deuxième meilleur, il y a { $away } jusqu’à l’or, et jusqu’à ces salles : { $distances }.

noHunt = Tu n’as pas de chasse en cours ici. `/gold start` en lance une.
dailyElsewhere = Tu n’as pas de chasse ici. `/gold daily` amène ta chasse du jour dans ce salon.

notPlayed =
    .repeat = Cet essai a déjà mis fin à la chasse. `/gold start` en lance une autre.
    .tooLate = La chasse de l’équipe vient de finir. `/gold start` en lance une autre.
    .unclear = Essai non joué : cette chasse est finie. `/gold show` ramène ton autre chasse.

refusal =
    .notYours = Cette chasse est à **{ $who }**. Lance la tienne avec `/gold start`.
    .othersTurn = Tu as utilisé ta part des essais. Le reste est réservé à ton équipe. Si elle ne tente rien, tu pourras continuer dans { $wait }.
    .teamStillOn = D’autres cherchent encore : seule la personne qui a lancé cette chasse en équipe peut l’abandonner.
    .notInTeam = Pour abandonner la chasse en équipe, il faut l’avoir lancée ou y avoir joué.
    .over = Cette chasse est finie. `/gold start` en lance une autre.
    .notOver = Il faut attendre la fin de la chasse.
    .notWhole = « { $typed } » n’est pas un entier : **{ $axis }** va de 0 à { $most }. Aucun essai perdu.
    .outside = « { $typed } » est hors du bâtiment : **{ $axis }** va de 0 à { $most }. Aucun essai perdu.
    .notThree = « { $typed } » : il faut trois nombres, x, y et z, comme `10 20 30`. Aucun essai perdu.
    .conflict = « { $typed } » se contredisent. Avec trois nombres dans x, laisse y et z vides.
    .alreadyTried = **{ $room }** : déjà tenté à l’essai { $number }. Choisis une autre salle dans les plages.
    .unknownId = Ce n’est pas un ID de partie. Copie les huit caractères d’une chasse finie.
    .idOfOtherDifficulty = Cet ID est celui d’une chasse en mode **{ $difficulty }**. Retire `difficulty` pour la rejouer.

ask =
    .switchTitle = Changer de chasse ?
    .switchFree = Tu as ici une chasse en mode **{ $difficulty }**. Tu n’y as pas encore joué : changer ne coûte rien.
    .switchForfeit = Tu as ici une chasse en mode **{ $difficulty }**, avec encore { tries }. Changer, c’est l’abandonner : une défaite.
    .switchTeam = Une chasse en équipe en mode **{ $difficulty }** est en cours, avec encore { tries }. Changer l’arrête pour tout le monde.
    .switch = Changer
    .quitTitle = Abandonner cette chasse ?
    .quitOwn = Ta chasse en mode **{ $difficulty }** est plus haut, avec encore { tries }.
    .quitElsewhere = Ta chasse privée en mode **{ $difficulty }** est restée dans un autre salon, avec encore { tries }.
    .quitTeam = L’équipe a encore { tries }. La chasse s’arrêtera pour tout le monde.
    .stay = Non, je continue
    .switched = C’est fait : ta nouvelle chasse est plus bas.
    .gaveUp = Tu as abandonné.
    .gone = Cette chasse est déjà finie.

ranking =
    .rule = Le plus de victoires, puis le moins d’essais par victoire
    .howToJoin = Finis une chasse classique en solo avec `/gold start` pour y entrer.
    .noWin = aucune victoire en { $hunts ->
        [one] { FIXED($hunts) } chasse
       *[other] { FIXED($hunts) } chasses
    }
    .onlyWin = **1 victoire**, en { tries }
    .wins = **{ $wins ->
        [one] { FIXED($wins) } victoire
       *[other] { FIXED($wins) } victoires
    }**, { FIXED($mean, digits: 1) } essais en moyenne

career =
    .next = Prochaine chasse : { $list }
    .triesOn = { tries } en mode { $difficulty }

help =
    .title = 💰 Comment jouer au Magot du Lutin
    .aim = L’or d’un lutin dort dans une salle d’un bâtiment, quelque part en x, y et z. Au début, tu as 200 secondes pour le trouver, et chaque essai en prend 10. Aucun vrai chrono ne tourne : réfléchis autant que tu veux.
    .detector = Après un essai raté, le détecteur indique `1000 × (1 − distance / (100√3))` : plus tu es près à vol d’oiseau, plus il approche de 1000. Dans un bâtiment plus petit, sa taille remplace le 100.
    .ranges = Le plateau montre où l’or peut encore être, avec trois plages. Elles se déduisent en comparant tes essais, et rétrécissent donc à partir du deuxième.
    .nextTime = Chaque victoire te retire un essai pour la prochaine fois, et chaque défaite t’en ajoute un (de 4 à 40).
    .commandsHeading = Commandes
    .commands =
        `/gold start` lance une chasse. Ajoute `difficulty`, l’`id` d’une partie à rejouer, ou `team` pour partager les essais avec le salon.
        `/gold guess x y z`, ou le bouton **Essayer**, tente une salle.
        `/gold daily` est la chasse privée du jour.
        `/gold show` ramène ton plateau en bas.
        `/gold quit` abandonne. Après un essai, c’est une défaite, sans essai en plus. Pareil si tu délaisses une chasse 24 heures.
    .tipHeading = Quatre salles au choix
    .tip = Après ton premier essai, l’une des quatre est bien plus chaude que tous tes essais. Au centre de l’image se trouve ton meilleur essai ★, et l’or est quelque part sur le cercle qui l’entoure. Le cercle en pointillé est celui du deuxième meilleur. La salle la plus proche du croisement des cercles est donc la plus probable.

command =
    .gold = Le Magot du Lutin : trouve son or avec un détecteur
    .start = Lancer une chasse
    .difficulty = La taille du bâtiment (par défaut : classique)
    .difficultyChoice = { $difficulty } (0 à { $most })
    .id = L’ID d’une partie à rejouer
    .team = Partager les essais avec tout le salon
    .guess = Essayer une salle, en lançant une chasse si tu n’en as pas
    .axis = Le { $axis } de la salle, de 0 à 99 en chasse classique
    .daily = Jouer la chasse du jour, en privé
    .show = Ramener ton plateau en bas
    .quit = Abandonner ta chasse
    .help = Comment jouer
