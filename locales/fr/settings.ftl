description = Jeux, salons, plateaux et délais de ce serveur
title = ⚙️ Paramètres

topic =
    .games = Jeux
    .channels = Salons
    .boards = Plateaux
    .turns = Tours
    .language = Langue

about =
    .games = Une partie en cours peut aller à son terme.
    .channels = Un menu vide autorise tous les salons. Les chasses privées se jouent partout, mais ne se partagent que là où les jeux sont permis. Une partie en cours peut aller à son terme.
    .boards = Une chasse privée n’est visible que de la personne qui y joue, jusqu’au partage du résultat. Une chasse en cours reste telle qu’elle a commencé.
    .turns = Le délai est le temps accordé pour jouer son tour. Un rappel signale que les autres attendent.
    .language = Pour les plateaux, les rappels et les annonces. Les réponses privées sont dans la langue de chaque personne.

invitation = Enregistrement immédiat.

saved =
    .games = Jeux enregistrés.
    .channels = Salons enregistrés.
    .timeout = Délai enregistré.
    .pictures = Type de plateau enregistré.
    .solo = Visibilité enregistrée.
    .pings = Rappels enregistrés.
    .language = Langue enregistrée.
    .watching = Réglage des liens enregistré.

allGamesOn = **Jeux actifs :** tous
gamesOn = **Jeux actifs :** { $games }
noGamesOn = **Jeux actifs :** aucun
gamesMenu = Jeux actifs
allChannels = **Salons :** tous
someChannels = **Salons :** { $more ->
        [0] { $channels }
       *[other] { $channels } et { $more } de plus
    }, fils compris
channelsGone = ⚠️ **Salons :** tous les salons autorisés ont été supprimés, aucune partie publique ne peut commencer. Choisis-en un autre, ou autorise-les tous.
channelsMenu = Salons où l’on peut jouer
allowAllButton = Autoriser tous les salons
timeout = **Délai par tour :** { $wait }
timeoutMenu = Délai par tour
timeoutChoice = Délai par tour : { $wait }

pictures =
    .isOn = **Plateaux :** images
    .isOff = **Plateaux :** texte
    .menu = Type de plateau
    .on = Plateaux en images
    .off = Plateaux en texte

solo =
    .isOn = **Chasses solo :** privées
    .isOff = **Chasses solo :** dans le salon
    .menu = Qui voit les chasses solo
    .on = Chasses solo privées
    .off = Chasses solo dans le salon
watching =
    .isOn = **Liens de spectateur :** autorisés
    .isOff = **Liens de spectateur :** désactivés
    .menu = Liens qui montrent les parties hors de Discord
    .on = Les liens montrent parties et noms
    .off = Pas de liens de spectateur

pings =
    .isOn = **Rappels de tour :** activés
    .isOff = **Rappels de tour :** désactivés
    .menu = Rappels de tour
    .on = Rappels de tour activés
    .off = Rappels de tour désactivés

endButton = Interrompre
resetButton = Scores à zéro
endTitle = 🛑 Arrêter une partie
running = { $channel } a { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en cours. Une partie arrêtée ici ne compte pour personne.
ownedGame = { $game } : { $who }
endMenu = Parties à arrêter
elsewhereHeading = **Parties ailleurs**
noneElsewhere = Aucun autre salon ni fil n’a de partie en cours.
place = **{ $number }** · { $channel } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
placeChoice = { $number } · { $names }
elsewhereMenu = Voir un autre salon ou fil
moreButton = Voir plus
endAllButton = Tout arrêter
endChosenButton = En arrêter { $games }
backButton = Retour
endQuestion = Arrêter { $games ->
        [one] cette partie
       *[other] ces { $games } parties
    } ?
endMore = …et { $games } de plus.
endWarning = { $games ->
        [one] Elle s’arrête pour de bon dans { $channel }, et ne compte pour personne.
       *[other] Elles s’arrêtent pour de bon dans { $channel }, et ne comptent pour personne.
    }
ended = { $games ->
        [0] Ces parties sont déjà terminées.
        [one] { $games } partie arrêtée.
       *[other] { $games } parties arrêtées.
    }
resetTitle = Remettre le classement à zéro ?
resetText = Tous les résultats, classements et cotes de ce serveur seront effacés pour de bon. Les essais, séries, badges et le palmarès restent.
cancelButton = Annuler
wasReset = Classement remis à zéro.

lacks =
    .ViewChannel = Il me manque **Voir le salon** ici : les plateaux ne peuvent ni suivre la discussion ni se publier seuls.
    .SendMessages = Il me manque **Envoyer des messages** ici : les plateaux ne peuvent ni suivre la discussion ni se publier seuls.
    .SendMessagesInThreads = Il me manque **Envoyer des messages dans les fils** : les plateaux ne peuvent pas y suivre la discussion.
    .EmbedLinks = Il me manque **Intégrer des liens** ici : les plateaux sont en texte brut.
    .AttachFiles = Il me manque **Joindre des fichiers** ici : les plateaux n’ont pas d’images.
    .CreateEvents = Il me manque **Créer des événements** : les soirées programmées ne figurent pas parmi les événements.
