title = Soirée jeux
pitch = Quelques jeux ensemble, puis un podium.
formula = Une manche rapporte 1 point, plus 1 par adversaire que tu devances.

command =
    .night = Soirée jeux : plusieurs parties d’affilée pour tout le salon
    .start = Ouvrir une soirée jeux dans ce salon
    .rounds = Combien de parties jouer (par défaut : { $rounds })
    .teams = Combien d’équipes former (par défaut : aucune)
    .show = Ramener ici le plateau de la soirée, ou de sa manche
    .leave = Quitter la soirée. Tu gardes tes points
    .skip = Passer cette manche (hôte ou modo)
    .end = Clore la soirée plus tôt (hôte ou modo)
    .schedule = Programmer une soirée, avec jour et heure (Gérer le serveur ou Gérer les événements)
    .day = Par exemple vendredi, demain ou 2031-03-14
    .time = Dans le fuseau horaire du serveur, par exemple 20:00 ou 20h
    .weekly = La répéter chaque semaine (par défaut : non)
    .channel = Où elle se joue (par défaut : ce salon)
    .public = La montrer à tout le serveur (par défaut : seulement si tout le monde voit son salon)
    .list = Les soirées à venir. Un modo peut en annuler une ici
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
    .teams = En **{ $teams } équipes**, que je compose.
    .heading = En jeu : { $count } sur { $most }
    .startsAt = Appuie sur **Rejoindre** pour jouer. Départ automatique à { $time }, { $at }.

team =
    .suns = Soleils
    .moons = Lunes
    .bolts = Éclairs
    .waves = Vagues
findTeam = Ton équipe figure dans Scores.

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } personnes. **Scores** montre ton rang et tous les autres.

playing = En piste : { $names }
away = 💤 Sur le banc (**Rejoindre** pour revenir) : { $names }
skipped = La manche { $round } a été passée.
unscored = La manche { $round } a été interrompue et ne rapporte aucun point.
forfeited = Au dernier rang, pour avoir usé des pouvoirs de l’hôte en jouant : { $names }
newHost = { $host } est l’hôte désormais.
inHeats = Elle se joue en poules. Appuie sur **Jouer** quand elle commence. Les points sont ramenés à l’ensemble des joueurs.
next = Manche { $round } sur { $rounds } : { $game }
startsIn = Départ automatique : { $at }
waitsForSwitch = La manche { $round } sur { $rounds } n’a pas de jeu. Un modo peut en activer un dans `/settings`.
roundOn = Manche { $round } sur { $rounds } en cours, plus bas : **{ $game }**. **Jouer** ramène son plateau.
roundDone = Manche { $round } sur { $rounds } finie : **{ $game }**. Les scores arrivent.
endsAfterRound = La soirée se termine après cette manche.
openPad = 👉 Appuie sur **Jouer** pour ouvrir ta manette.
heat =
    .open = Poule { $heat } : en cours
    .ledBy = Poule { $heat } : **{ $name }** mène, { $has }/{ $needs }
    .tied = Poule { $heat } : égalité, { $has }/{ $needs }
    .won = Poule { $heat } : 🏁 **{ $name }** a gagné
    .over = Poule { $heat } : finie
joinsAt = Dès la manche { $round } : { $names }
joinFor = Appuie sur Rejoindre pour jouer dès la manche { $round }.
full = Toutes les places sont prises. Appuie sur Rejoindre pour en attendre une.

late =
    .invited = Tu n’es pas dans cette manche. Appuie sur **Rejoindre** pour jouer dès la manche { $round }.
    .seated = Tu joues dès la manche { $round }. Tu n’as rien d’autre à faire.
    .lastRound = C’est la dernière manche. **Rejouer**, sous le podium, ouvre la prochaine soirée.

champion = { $names } { $count ->
        [one] gagne
       *[other] gagnent
    } la soirée !
teamChampion = { $count ->
        [one] Les { $teams } gagnent la soirée !
       *[other] { $teams } gagnent ex æquo !
    }
teamPoints = Chaque manche donne à l’équipe la moyenne de ceux qui l’ont jouée.
bestPlayers = Meilleurs joueurs :
onPodium = **{ $names }** · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
calledOff = La soirée a pris fin sans personne au classement.
tooFewCame = Soirée annulée : il fallait au moins deux personnes.
cutShort = Soirée écourtée. Manches jouées : { $played } sur { $rounds }.

unranked =
    .stopped = Interrompue, elle est hors classement.
    .allForfeited = Tout le monde est au dernier rang : personne ne gagne, et la soirée est hors classement.
    .alone = Une soirée est classée dès que deux personnes finissent la même manche.
    .tooShort = Au moins la moitié des manches n’a pas été jouée : hors classement.

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Rang après chaque manche

alt =
    .podium = Un podium sous les confettis, au-dessus d’un graphique des rangs après chaque manche.
    .teams = Un podium sous les confettis, au-dessus d’une barre de points par équipe ({ $bars }).
    .line = Rang { $place }, score : { $points }. Après chaque manche : { $places }.

own =
    .round = { $game } : rang { $place }, devant { $beaten }, +{ $points }
    .satOut = { $game } : pas joué
    .none = Tu n’as pas encore de points ce soir.
    .notIn = Tu n’es pas dans la prochaine manche. Appuie sur **Rejoindre** pour la jouer.
    .heatsOn = 🎉 Les scores arrivent quand toutes les poules ont fini :
    .place = 🎉 Ce soir, tu es { $place }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
    .team = Ton équipe : **{ $team }**
    .teamPlaced = Ton équipe : **{ $team }**, { $place }
    .heat = { $game } : rang { $place } de ta poule, +{ $points }

leaving =
    .ask = Quitter la soirée ? Tu gardes tes points.
    .askLast = Il ne reste que toi : partir met fin à la soirée. Quitter ?
    .askQueued = Renoncer à ta place dans la file d’attente ?
    .done = Tu as quitté la soirée. Tes points restent.
    .doneInRound = Tu sors après cette manche. Tu peux encore la finir, sauf si tout le monde part.
    .wayBack = **Rejoindre** te ramène.
    .roundUnpaid = Si tu quittes une manche, elle ne te rapporte rien.
    .sitsOut = Tu restes alors sur le banc, sauf si tu appuies sur **Rejoindre** sur le plateau de la soirée.
    .doneInLobby = Tu as quitté la soirée avant son début.
    .doneLast = Tu pars, et la soirée est finie.

hosting =
    .menu = Tu peux retirer quelqu’un, passer une manche ou clore la soirée, après confirmation.
    .removeMenu = Retirer quelqu’un de la soirée
    .cancel = Annuler
    .skip = Passer
    .end = Clore
    .askSkip = Passer la manche { $round } pour tout le monde ? Elle ne rapportera rien.
    .askEnd = Clore la soirée pour tout le monde ? Le classement comptera les manches terminées.
    .askRemove = Retirer **{ $name }** de la soirée ? Cette personne garde ses points et peut finir la manche, mais ne pourra pas revenir.
    .askReplace = La soirée d’un membre est en cours ici. La clore et ouvrir la tienne ?
    .costsPlace = ⚠️ Comme tu joues, tu passeras au dernier rang. Ça ne coûte rien à un modo qui ne joue pas.
    .removed = Cette personne ne fait plus partie de la soirée.
    .replaced = L’autre soirée est finie, et la tienne est ouverte.
    .nothingToSkip = Aucune manche n’est en cours, ni sur le point de commencer.
    .ended = La soirée est finie.
    .notYours = C’est réservé à l’hôte, { $host }, et aux modos.
    .moderatorsOnly = Il faut pour ça la permission **Gérer le serveur** ou **Gérer les événements**.

noNight = Pas de soirée jeux dans ce salon. `/night start` en ouvre une.
badRounds = Une soirée compte de 1 à { $most } manches.
badTeams = Une soirée compte de { $least } à { $most } équipes, ou aucune.

refusal =
    .noGames = Tous les jeux de soirée sont désactivés ici. Un modo peut changer ça dans `/settings`.
    .roundOver = Cette manche est déjà finie : rien n’a été passé.
    .hasFinisher = Quelqu’un a déjà fini cette manche : elle ira à son terme. C’est pour bientôt.
    .removed = On a mis fin à ta participation à cette soirée. Tu pourras rejoindre la suivante.
    .notHere = Cette personne ne participe pas à la soirée.
    .startsByItself = Cette soirée démarre toute seule, à l’heure indiquée sur son plateau.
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
    .teams = Équipes et soirées programmées
    .host = L’hôte

help =
    .course = Jusqu’à { $seats } personnes appuient une fois sur **Rejoindre**. Suivent { $rounds } manches (de 1 à { $most } avec `rounds`), où tout le monde joue en même temps. Un compte à rebours en donne les règles et t’installe à ta place.
    .ranking = Le meilleur total l’emporte. La soirée compte dans `/leaderboard` si deux personnes ont fini la même manche et si plus de la moitié des manches sont terminées.
    .seats = **Rejoindre** te fait entrer à la manche suivante, ou dans la file d’attente. Avec `/night leave`, tu sors en gardant tes points. Si tu ne joues pas une manche jusqu’au bout, tu restes sur le banc jusqu’à ce que tu appuies sur **Rejoindre**. `/night show` ramène le plateau en bas.
    .teams = Avec `teams`, je répartis tout le monde en équipes de même taille et de même niveau. À chaque manche, une équipe marque la moyenne de ses membres. `/night schedule` programme une soirée, et `/night list` montre celles à venir.
    .host = La personne qui a lancé la soirée, ou un modo, peut utiliser **Gérer**, `/night skip` et `/night end`. Qui le fait en jouant, et pourrait y gagner, passe au dernier rang.
    .open = Ouvrir une soirée
