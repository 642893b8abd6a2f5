description = Les jeux, et comment les lancer
title = Appuie sur un jeu pour le lancer
previews = -# Des boutons, mais pas de texte ? Dans Paramètres › Discussion, active **Intégrations et aperçus de liens**.
moreButton = Plus
moreTitle = Points et commandes
switchedOff = Désactivé sur ce serveur.
pointsHeading = 🏆 Points du classement général
moreHeading = Commandes
more = `/leaderboard` et `/profile` montrent qui mène, et `/privacy` indique ce qui est conservé. La commande de chaque jeu a un `help` avec ses règles.
moreWithBot = `/watch` affiche une partie sur grand écran, `/remind` te rappelle la chasse du jour et `/settings` regroupe les réglages des modos.
anywhere = 🌍 [Ajoute Goldhall à ton compte]({ $link }) pour jouer sur tout serveur, en groupe ou en MP.

limited =
    .view = ⚠️ Il me manque **Voir le salon** ici : une partie se met en pause 15 minutes après le dernier appui. Un modo peut m’ajouter à ce salon.
    .bot = ⚠️ Ce serveur a mes commandes, mais pas mon bot : une partie se met en pause 15 minutes après le dernier appui, et je ne peux ni annoncer ni mentionner. Un modo peut me réinviter, avec le bot.
    .guest = Je ne suis pas membre ici : une partie se met en pause 15 minutes après le dernier appui. Tout le monde peut appuyer.

reduced =
    .view = Pour le plateau complet, donne-moi Voir le salon.
    .send = Pour le plateau complet, donne-moi Envoyer des messages.
    .bot = Pour le plateau complet, invite-moi avec le bot.
    .busy = Pas d’image en cas d’affluence.
