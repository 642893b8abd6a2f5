description = Un lien pour suivre la partie de ce salon sur grand écran
link =
    .live = 📺 **{ $game }**, en direct : { $link }
        Ouvre-le et partage ton écran dans un salon vocal, ou transmets-le. Quiconque a le lien voit les noms des joueurs.
    .over = 📺 **{ $game }**, enregistrement : { $link }
        Quiconque a le lien voit les noms des joueurs.
    .unrecorded = 📺 **{ $game }** : { $link }
        Quiconque a le lien voit les noms des joueurs.
offOnHost = La page des spectateurs est désactivée. La personne qui héberge ce bot peut l’activer avec `WATCH_PORT`.
offInServer = La page des spectateurs est désactivée sur ce serveur. La modération peut l’activer dans `/settings`.
noGame = Aucune partie à regarder dans ce salon. `/help` en lance une.

clip =
    .button = Clip
    .alt = Animation accélérée de cette partie ({ $game }), qui finit sur le résultat.
    .cannotAttach = Je ne peux pas publier de clip ici sans **Joindre des fichiers**. La modération peut me l’accorder.
    .none = Il n’y a pas d’enregistrement de cette partie pour en faire un clip.
    .busy = Je suis trop occupé pour faire un clip. Réessaie dans une minute.

page =
    .sound = Son
    .play = Lire
    .pause = Pause
    .back = Pas en arrière
    .forward = Pas en avant
    .speed = Vitesse
    .position = Position
    .standings = Classement
    .teams = Équipes
    .offline = Reconnexion…
    .full = Trop de monde regarde. La page va réessayer.
    .gone = Ce lien ne montre aucune partie. Demandes-en un autre sur Discord.
    .noRecording = Cette partie n’a pas d’enregistrement lisible.
