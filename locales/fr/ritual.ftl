recapTitle = { $game }, { DATE($date) }
podiumTitle =
    .week = 🏆 Semaine du { DATE($date) }
    .month = 🏆 Saison : { MONTH($date) }
more = …et { $people } de plus.
streak = 🔥 Série du serveur : **{ $days ->
        [one] { FIXED($days) } jour
       *[other] { FIXED($days) } jours
    }**. Joue aujourd’hui pour la prolonger.
streakBegun = 🔥 Joue aujourd’hui : le serveur en sera à deux jours de suite.
waiting = Un nouveau jour commence, et tu as demandé un rappel.
champion =
    .week = 👑 **{ $who }** remporte la couronne. Une nouvelle semaine commence.
    .month = 👑 **{ $who }** remporte la couronne du mois. Une nouvelle saison commence.
crownPassed = 👑 La couronne revient à **{ $names }**.
sharedTitle =
    .week = 👑 La couronne est partagée. Une nouvelle semaine commence.
    .month = 👑 La couronne est partagée. Une nouvelle saison commence.
leaderboardButton =
    .week = Semaine en cours
    .month = Ce mois-ci
    .all = Classement
playButton = Jouer

remindButton =
    .on = Me prévenir
    .off = Sans rappel

auditReason =
    .giveRole = Remporte la couronne de la semaine
    .takeRole = N’a plus la couronne de la semaine

remindDescription = Activer ou couper le rappel envoyé avec le récap du matin
remindTitle = 🔔 Rappel du matin

reminder =
    .on = 🔔 Tant que tu joues, chaque récap dans { $channel } te mentionne. Arrêt : `/remind`.
    .off = 🔕 Je ne te mentionnerai pas avec les récaps dans { $channel }.
    .lapsed = 💤 Tes rappels sont en pause jusqu’à ta prochaine partie terminée.
    .noDaily = 🔕 Je ne mentionne personne tant que la chasse du jour est désactivée.

noRecaps = Ce serveur ne publie pas de récaps. Un modo peut les activer dans `/settings` › **{ $page }**.
button = Rituel
title = 📅 Rituel quotidien
summaryOn = **Rituel quotidien :** { $parts } (fuseau : { $zone })
summaryOff = **Rituel quotidien :** désactivé (fuseau : { $zone })
zone = **Fuseau horaire :** { $zone }. La journée finit dans { $wait }.
channelOn = **Annonces :** { $channel } · { $time }
channelOff = **Annonces :** désactivées
roleOn = **Rôle de la couronne :** { $role }
roleHeld = **Rôle de la couronne :** { $role }, attribué à { $who }
roleOff = **Rôle de la couronne :** désactivé
about = Un récap paraît chaque jour, et un podium chaque semaine et chaque mois. Le rôle revient à qui a marqué le plus de points la semaine passée.
channelMenu = Salon des annonces (vide : désactivé)
roleMenu = Rôle de la couronne (vide : désactivé)
createRoleButton = Créer le rôle de la couronne
ownRoleName = Couronne Goldhall
zoneButton = Fuseau
hourButton = Heure
askHour = À quelle heure dois-je publier le récap et remettre la couronne ? D’ici là, la chasse d’hier compte pour hier.
checkButton = Revérifier

done =
    .zone = Fuseau enregistré.
    .channel = Salon enregistré.
    .role = Rôle enregistré.
    .check = C’est revérifié.
    .hour = Heure enregistrée.

notMember = Je ne suis pas membre de ce serveur. Réinvite-moi, avec le bot.

channelTrouble =
    .gone = Le salon des annonces a été supprimé.
    .shutOut = Il me faut Voir le salon et Envoyer des messages dans { $channel }.

roleTrouble =
    .gone = Le rôle de la couronne a été supprimé.
    .everyone = Tout le monde a déjà ce rôle. Laisse-moi en créer un pour la couronne.
    .managed = { $role } appartient à un bot ou à une intégration : personne ne peut le donner.
    .powerful = { $role } a reçu un pouvoir de modération : il ne peut plus servir de prix.
    .unchecked = Je ne vois pas tous les salons et ne peux donc pas vérifier que { $role } n’a aucun pouvoir de modération. Laisse-moi plutôt créer un rôle.
    .noPermission = Pour donner { $role }, mon rôle doit avoir Gérer les rôles, dans Paramètres du serveur.
    .needsTwoFactor = Ce serveur exige la double authentification pour la modération : la personne à qui appartient le bot doit l’activer sur son compte Discord.
    .aboveBot = Pour donner { $role }, mon rôle doit être au-dessus, dans Paramètres du serveur.

createNeedsPermission = Pour créer un rôle, mon rôle doit avoir Gérer les rôles, dans Paramètres du serveur.
createRefused = Discord ne m’a pas laissé créer de rôle. Un serveur peut en avoir 250 au plus.
notAllowed = Il te faut Gérer les rôles pour changer le rôle de la couronne.
aboveYou = Tu ne peux donner ou retirer qu’un rôle inférieur au tien, et { $role } ne l’est pas.
hasPower = { $role } a la permission { $power }. Un prix ne doit donner aucun pouvoir de modération.
hasPowerIn = { $role } a la permission { $power } dans { $channel }. Un prix ne doit donner aucun pouvoir de modération.
absent = { $who } { $people ->
        [one] a gagné, mais a quitté le serveur et n’a
       *[other] ont gagné, mais ont quitté le serveur et n’ont
    } pas reçu le rôle.
stuck = Je n’ai pas eu le droit de retirer { $role } à { $who }.
halted = Cela reste en attente : corrige le problème, puis appuie sur **Revérifier**.

power =
    .Administrator = Administrateur
    .ManageGuild = Gérer le serveur
    .ManageRoles = Gérer les rôles
    .ManageChannels = Gérer les salons
    .BanMembers = Bannir des membres
    .KickMembers = Expulser des membres
    .ModerateMembers = Exclure temporairement des membres
    .ManageMessages = Gérer les messages
    .ManageThreads = Gérer les fils
    .ManageNicknames = Gérer les pseudos
    .ManageWebhooks = Gérer les webhooks
    .ManageGuildExpressions = Gérer les expressions
    .ManageEvents = Gérer les événements
    .MuteMembers = Rendre les membres muets
    .DeafenMembers = Mettre en sourdine des membres
    .MoveMembers = Déplacer des membres
    .MentionEveryone = Mentionner tout le monde
    .PinMessages = Épingler des messages
    .BypassSlowmode = Ignorer le mode lent
    .ViewAuditLog = Voir les logs du serveur
    .ViewGuildInsights = Voir les analyses de serveur
    .ViewCreatorMonetizationAnalytics = Voir les analyses des abonnements au serveur

zoneTitle = 🕛 Fuseau horaire
askRegion = **1 sur 3.** Où vivent la plupart des membres de ce serveur ?
askClock = **2 sur 3.** Quelle heure est-il là-bas ?
askCity = **3 sur 3.** Choisis la ville la plus proche, si possible dans le même pays, pour que l’heure d’été soit juste.
aboutZones = Les jours et les semaines changent à minuit dans ce fuseau. En changer n’écourte jamais la journée et ne brise aucune série.
utc = UTC
regionMenu = Région du monde
clockMenu = L’heure qu’il est là-bas
cityMenu = Ville
cityRange = { $first } – { $last }

region =
    .africa = Afrique
    .americas = Amériques
    .asia = Asie et Moyen-Orient
    .europe = Europe
    .pacific = Australie et Pacifique
    .oceans = Atlantique, océan Indien et Antarctique
