title = Soirée jeux
pitch = Quelques jeux ensemble, puis un podium.
formula = Une manche rapporte 1 point, plus 1 par adversaire que tu devances.

command =
    .night = Soirée jeux : plusieurs parties d’affilée pour tout le salon
    .start = Ouvrir une soirée jeux dans ce salon
    .rounds = Combien de parties jouer (par défaut : { $rounds })
    .show = Ramener ici le plateau de la soirée, ou de sa manche
    .leave = Quitter la soirée. Tu gardes tes points
    .skip = Passer cette manche (hôte ou modo)
    .end = Clore la soirée plus tôt (hôte ou modo)
    .help = Comment se déroule une soirée jeux

button =
    .scores = Scores
    .play = Jouer
    .host = Gérer
    .again = Rejouer

lobby =
    .pitch = **{ $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }**, tout le monde à la fois, parmi ces jeux :
    .heading = En jeu : { $count } sur { $most }
    .hostStarts = Appuie sur **Rejoindre**. { $host } appuie sur **Lancer** quand tout le monde est là.
    .anyoneStarts = Appuie sur **Rejoindre**, puis sur **Lancer** quand tout le monde est là.

busy = { $count ->
        [one] ⚠️ { $games } : une partie est déjà en cours ici. La soirée se passe de ce jeu en attendant.
       *[other] ⚠️ Jeux déjà en cours ici, écartés de la soirée en attendant : { $games }.
    }
andMore = { $names } et { $more } de plus

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**

playing = En piste : { $names }
away = 💤 Sur le banc (**Rejoindre** pour revenir) : { $names }
skipped = La manche { $round } a été passée.
next = Manche { $round } sur { $rounds } : { $game }
startsIn = Pause de { $wait } : départ automatique { $at }.
waitsForGame = La manche { $round } sur { $rounds } attend la fin d’une de ces parties. Un modo peut en arrêter une dans `/settings`.
waitsForSwitch = La manche { $round } sur { $rounds } n’a pas de jeu. Un modo peut en activer un dans `/settings`.
roundOn = Manche { $round } sur { $rounds } en cours, plus bas : **{ $game }**. **Jouer** ramène son plateau.
roundDone = Manche { $round } sur { $rounds } finie : **{ $game }**. Les scores arrivent.
joinsAt = Dès la manche { $round } : { $names }
joinFor = Appuie sur Rejoindre pour jouer dès la manche { $round }.

late =
    .invited = Cette manche a commencé sans toi. Appuie sur **Rejoindre** pour jouer dès la manche { $round }.
    .seated = Tu joues dès la manche { $round }. Tu n’as rien d’autre à faire.
    .full = La soirée est complète. Une place se libère quand quelqu’un part.
    .lastRound = C’est la dernière manche. **Rejouer**, sous le podium, ouvre la prochaine soirée.

champion = { $names } { $count ->
        [one] gagne
       *[other] gagnent
    } la soirée !
runnerUp = **{ $names }** · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
calledOff = La soirée a pris fin sans aucune manche jouée.

unranked =
    .stopped = Arrêtée par un modo, elle est hors classement.
    .alone = Une soirée compte au classement à partir de deux personnes.
    .tooShort = Au moins la moitié des manches n’a pas été jouée : hors classement.

drawn =
    .number = { $number }
    .chart = Rang après chaque manche

alt =
    .podium = Un podium sous les confettis, au-dessus d’un graphique des rangs après chaque manche.
    .line = Rang { $place }, score : { $points }. Après chaque manche : { $places }.

own =
    .round = { $game } : rang { $place }, +{ $points }
    .satOut = { $game } : pas joué
    .none = Tu n’as pas encore de points ce soir.

leaving =
    .ask = Quitter la soirée ? Tu gardes tes points et tu peux revenir.
    .askLast = Il ne reste que toi : partir met fin à la soirée. Quitter ?
    .done = Tu as quitté la soirée. Tes points restent, et **Rejoindre** t’y ramène.
    .doneInRound = Tu sors après cette manche, que tu peux encore finir. **Rejoindre** te ramène.
    .doneInLobby = Tu as quitté la soirée avant son début.
    .doneLast = Tu pars, et la soirée est finie.

hosting =
    .menu = Tu peux passer une manche ou clore la soirée, après confirmation.
    .cancel = Annuler
    .skip = Passer
    .end = Clore
    .askSkip = Passer la manche { $round } pour tout le monde ? Elle ne rapportera rien.
    .askEnd = Clore la soirée pour tout le monde ? Le podium comptera les manches terminées.
    .nothingToSkip = Aucune manche n’est en cours, ni sur le point de commencer.
    .ended = La soirée est finie.
    .notYours = Passer une manche ou clore la soirée est réservé à l’hôte, { $host }, et aux modos.

noNight = Pas de soirée jeux dans ce salon. `/night start` en ouvre une.
badRounds = Une soirée compte de 1 à { $most } manches.

refusal =
    .noGames = Tous les jeux de soirée sont désactivés ici. Un modo peut changer ça dans `/settings`.
    .roundOver = Cette manche est déjà finie : rien n’a été passé.
    .over = Cette soirée est finie. **Rejouer** en ouvre une autre.
    .tooLate = La dernière manche a commencé. **Rejouer**, sous le podium, ouvre la prochaine soirée.

ranking =
    .rule = Le plus de soirées gagnées, puis de podiums
    .howToJoin = Joue une soirée avec quelqu’un : `/night start`.
    .line = { $wins ->
        [one] { $wins } soirée gagnée
       *[other] { $wins } soirées gagnées
    } sur { $nights } · { $podiums ->
        [one] { $podiums } podium
       *[other] { $podiums } podiums
    }

helpHeading =
    .points = Points
    .seats = Arriver et partir
    .host = L’hôte

help =
    .course = Jusqu’à { $seats } personnes appuient une fois sur **Rejoindre**. Suivent { $rounds } manches (de 1 à { $most } avec `rounds`), où tout le monde joue en même temps. Un compte à rebours en donne les règles et t’installe à ta place.
    .ranking = Le meilleur total l’emporte. La soirée compte dans `/leaderboard` si au moins deux personnes ont joué et si plus de la moitié des manches sont terminées.
    .seats = **Rejoindre** te fait entrer à la manche suivante. Avec `/night leave`, tu sors en gardant tes points. Si tu ne joues pas une manche jusqu’au bout, tu restes sur le banc jusqu’à ce que tu appuies sur **Rejoindre**. `/night show` ramène le plateau en bas.
    .host = La personne qui a lancé la soirée, ou un modo, peut utiliser **Gérer**, `/night skip` et `/night end`.
    .open = Ouvrir une soirée
