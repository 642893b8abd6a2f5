cpu = IA { $number }

button =
    .join = Rejoindre
    .start = Lancer
    .leave = Quitter
    .rematch = Revanche
    .stay = Non, je continue
    .standings = Rangs
    .higher = ▲ Plus haut
    .lower = ▼ Plus bas

lobby =
    .open = Les autres peuvent **Rejoindre**. { $start }
    .hostStarts = { $host } appuie sur **Lancer** quand tout le monde est là.
    .anyoneStarts = Une fois à table, tu peux appuyer sur **Lancer**.

andMore = { $names } et { $more } de plus
queue = ⏳ En attente d’une place : { $count }
ownPlace = **n° { $place }** sur { $count }
alsoTied = Et { $count } de plus à ce rang.
page = Page { $page } sur { $pages }

walkover =
    .won = 🏆 { $who } gagne : les autres ont abandonné.
    .tooEarly = { $rivals ->
        [one] L’adversaire a
       *[other] Les adversaires ont
    } abandonné trop tôt pour une victoire classée. { $who } n’y perd rien.

unrankedWin =
    .late = Victoire hors classement : arrivée en cours de partie.
    .cameBack = Victoire hors classement : départ, puis retour en jeu.
    .noRival = Victoire hors classement : aucun adversaire n’a joué du début à la fin.

refusal =
    .over = Cette partie est finie. Appuie sur **Revanche** pour rejouer.
    .notStarted = La partie n’a pas commencé. Prends place avec **Rejoindre**, puis appuie sur **Lancer**.
    .started = Cette partie a déjà commencé.
    .tooLate = Cette partie est en cours et n’accepte plus personne. Rejoins la suivante.
    .seated = Tu as déjà une place à cette table.
    .seatedInCrowd = ✅ Tu as ta place.
    .queued = ⏳ Toutes les places sont prises. Tu es n° { $place } dans la file d’attente, et tu entreras quand une place se libérera.
    .leftQueue = Tu as quitté la file d’attente.
    .joinFirst = Tu n’as pas encore de place à cette table. Appuie sur **Rejoindre**.
    .watching = Tu ne joues pas dans cette partie. Tu pourras rejoindre la suivante.
    .hasLeft = Tu as quitté cette partie. Tu pourras rejoindre la suivante.
    .full = Cette table de { $capacity ->
        [one] { $capacity } place
       *[other] { $capacity } places
    } est complète.
    .notHost = C’est l’hôte, { $host }, qui décide. Si l’attente dure, toute la table le pourra.
    .rejoinTooSoon = Tu viens de partir. Tu pourras revenir dans { $wait }.
