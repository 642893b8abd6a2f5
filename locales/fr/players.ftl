title = 🛡️ Membres
button = Membres
summary = { $count ->
        [0] 🛡️ Aucune suspension en cours.
       *[other] 🛡️ Suspensions en cours : **{ $count }**
    }
option = Aller droit à une personne, pour la suspendre ou retirer ses scores. Un identifiant marche aussi
invitation = Choisis une personne, pour la suspendre des jeux ou retirer ses scores.
about = Si elle n’est dans aucun des deux menus, donne son identifiant à /settings.
memberMenu = Un membre du serveur
knownMenu = Une personne qui a joué, même partie
moreButton = Voir plus

status =
    .free = Peut jouer.
    .barred = ⛔ Suspension définitive des jeux.
    .barredUntil = ⛔ Suspension des jeux jusqu’au { $time }.
    .removed = Ses scores ont été retirés. C’est réversible jusqu’au { $time }.
barMenu = { $isBarred ->
        [yes] Lever ou modifier la suspension
       *[no] Suspendre des jeux
    }
choice =
    .barDay = Suspendre un jour
    .barWeek = Suspendre une semaine
    .barForGood = Suspendre pour de bon
    .lift = Lever la suspension
removeButton = Retirer les scores
restoreButton = Rétablir les scores
askRemove = Retirer { $player } de tous les classements du serveur ? Tu as { $days } jours pour annuler, puis ses résultats seront effacés.

deed =
    .barDay = { $moderator } a suspendu { $player } pour un jour
    .barWeek = { $moderator } a suspendu { $player } pour une semaine
    .barForGood = { $moderator } a suspendu { $player } pour de bon
    .lift = { $moderator } a levé la suspension de { $player }
    .removeScores = { $moderator } a retiré les scores de { $player }
    .restoreScores = { $moderator } a rétabli les scores de { $player }

notice =
    .forGood = Un modo t’a interdit de jouer sur ce serveur. `/privacy` fonctionne toujours.
    .until = Un modo t’a interdit de jouer sur ce serveur jusqu’au { $time }. `/privacy` fonctionne toujours.
