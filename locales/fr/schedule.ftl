heading = 🎉 **Soirée jeux** · { $time }
rounds = { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
teams = { $teams } équipes
weekly = chaque semaine
signedUp = Inscriptions : **{ $count }**
promise = Dix minutes avant, la table ouvre ici et j’envoie un rappel aux personnes inscrites.
inButton = Je viens
outButton = Sans moi
closed =
    .opened = Sa table a ouvert. Tant que la soirée dure, `/night show` la retrouve.
    .cancelled = Elle est annulée.
    .skipped = Elle n’a pas pu commencer à l’heure, et n’a donc pas eu lieu.
    .otherWeeks = Les autres semaines sont maintenues.
ping = 🎉 La table de la soirée jeux est ouverte. Appuie sur **Rejoindre** pour jouer.
eventText = Des jeux pour tout le monde, dans { $channel }. La table y ouvre dix minutes avant : appuie sur Rejoindre.

youAreIn = ✅ C’est noté pour le { $time }. Je t’enverrai un rappel à l’ouverture de la table.
youAreOut = Tu n’es plus sur la liste, et tu n’auras pas de rappel.
alreadyOpen = La table de cette soirée a ouvert. `/night show` dans { $channel } la ramène en bas, avec **Rejoindre**.
gone = Cette soirée est finie ou annulée. `/night list` montre celles à venir.

none = Aucune soirée n’est prévue. Un modo peut en programmer une avec `/night schedule`.
signedUpWithYou = Inscriptions : **{ $count }**, dont la tienne
wasShutOut = Je n’ai pas pu y publier la dernière invitation. Vérifie mes permissions là-bas, et que ce n’est pas un fil verrouillé.
inNextButton = Je viens à la première
cancelMenu = Annuler une soirée
keepButton = La garder
askCancel = Annuler cette soirée ?
askCancelWeekly = Annuler cette soirée, et celles de toutes les semaines suivantes ?
cancelled = ✅ Soirée annulée.
laterWeeksCancelled = ✅ Les semaines suivantes sont annulées.
tooLateToCancel = La table de cette soirée a déjà ouvert. `/night end` dans { $channel } l’annule.
done = ✅ Soirée programmée le **{ $time }** dans { $channel }.
isPrivate = 🔒 Elle est privée : elle n’est listée que là, et pas parmi les événements du serveur.
toMakePublic = Pour la montrer à tous, annule-la et programme-la avec `public: True`.
inMorning = C’est le matin. Si tu pensais au soir, annule-la et écris l’heure ainsi : { $time }.
inUtc = Le fuseau horaire de ce serveur est UTC. Si ce n’est pas le bon, annule la soirée et choisis d’abord le fuseau dans `/settings` › **{ $page }**.

refusal =
    .badDay = Je ne reconnais pas le jour « { $typed } ». Essaie vendredi, aujourd’hui, demain, ou une date comme 2031-03-14.
    .badTime = Je ne reconnais pas l’heure « { $typed } ». Essaie 20:00, 8pm, 20.00 ou 20h.
    .past = Ce moment est déjà passé. Heure actuelle dans le fuseau du serveur ({ $zone }) : { $now }.
    .tooFar = Une soirée se programme au plus un an à l’avance.
    .twice = Une soirée est déjà prévue dans ce salon à cette heure-là. `/night list` la montre.
    .tooMany = Un serveur peut avoir { $most } soirées programmées au plus. Annules-en d’abord une dans `/night list`.
    .noGamesThere = Les jeux ne sont pas permis dans { $channel }. Choisis un autre salon, ou autorise-le dans `/settings`.
    .notYourChannel = Tu ne peux pas écrire dans { $channel }, ni donc y programmer une soirée.
    .shutOut = Je ne peux pas écrire dans { $channel }. Il m’y faut **Voir le salon** et **Envoyer des messages**.
