description = Ce qui est conservé sur toi, et comment l’exporter ou l’effacer
title = 🔒 Ce que Goldhall conserve
storedName = Ton identifiant Discord et ton nom d’affichage, sur chaque serveur où tu as joué.
storedGames = Tes parties, soirées jeux et coups, avec leur salon, jusqu’à { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après leur fin.
storedResults = Tes résultats, rangs, badges, série et duels, jusqu’à ce que tu les effaces.
storedLimits = Les personnes que tu as devancées aujourd’hui, pour limiter les points. C’est effacé le lendemain.
storedRitual = Ton rappel, tes inscriptions, ton rôle de champion et, pendant 90 jours, les mesures de modération à ton égard.
dailyMark = Si tu effaces tes données après avoir commencé la chasse du jour, une marque sans ton nom ni ton identifiant empêche de la rejouer. Elle disparaît à la fin de la journée.
limits = Goldhall ne peut pas lire tes messages, et les noms ne sortent de Discord que par un lien `/watch`, ou vers le programme d’un joueur dans le donjon. Les données d’un serveur sont effacées { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après le retrait du bot, ou après le dernier usage de ses commandes sans lui.
policy = Politique de confidentialité
backups = { $count ->
        [one] { $count } sauvegarde quotidienne est conservée, et ce que tu effaces y reste jusqu’à son remplacement.
       *[other] Les { $count } dernières sauvegardes quotidiennes sont conservées, et ce que tu effaces y reste jusqu’à leur remplacement.
    } Les autres copies dépendent de la personne qui gère le bot.
backupsByOperator = L’effacement ne touche pas les sauvegardes faites par la personne qui gère le bot. Sa politique de confidentialité en donne la durée.
otherHosts = Ce bot tourne sur plusieurs machines, et ces boutons n’atteignent que celle de ce serveur. Utilise /privacy partout ailleurs où tu as joué, ou contacte la personne qui le gère.
exportButton = Exporter
exported = Voici ce que je conserve sur toi.
exportedCompressed = Voici ce que je conserve sur toi. Le fichier est gros, donc compressé : décompresse-le pour le lire.
exportUnderWay = Ton export est déjà en route.
exportTooLarge = Même compressées, tes données dépassent ce que Discord me laisse envoyer ici. Demande une copie à la personne qui gère le bot.
cannotAttach = Il me manque la permission **Joindre des fichiers** ici. Envoie-moi `/privacy` en message privé.
deleteButton = Tout effacer
confirmTitle = Effacer tout ce qui te concerne ?
confirmText = Tu quittes toutes tes parties en cours, et le plateau de celles que tu joues en solo est retiré si j’y ai encore accès. Tes résultats, classements, badges, séries, duels, rappels et rôle de la couronne disparaissent sur tous les serveurs, et les défis sont réactivés. Dans les parties enregistrées des autres, tu deviens « Quelqu’un ». C’est irréversible.
staysTitle = Ce qui reste
staysMessages = Les messages déjà publiés sur Discord, comme les anciens plateaux, classements et récapitulatifs, peuvent encore afficher ton nom. La modération peut les supprimer.
staysBar = Toute suspension des jeux d’un serveur, avec un hachage à clé à la place de ton identifiant.
staysRecord = Une trace de cet effacement, sans ton nom ni ton identifiant, pour qu’aucune sauvegarde ne te fasse revenir.
cancelButton = Annuler
deletedTitle = Tes données sont effacées
deleted = Ton nom a disparu de { $games ->
        [one] { FIXED($games) } partie
       *[other] { FIXED($games) } parties
    }, et { $results ->
        [one] { FIXED($results) } résultat a été effacé
       *[other] { FIXED($results) } résultats ont été effacés
    }. Les autres messages déjà envoyés restent sur Discord jusqu’à ce que quelqu’un les supprime.
