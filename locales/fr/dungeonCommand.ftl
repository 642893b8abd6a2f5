description = Donjon Mauuudit : rafle l’or et file, en temps réel

subcommand =
    .start = Former un groupe dans ce salon
    .join = Rejoindre le raid de ce salon
    .move = Faire un seul pas
    .look = Zoomer sur toi, avec ta propre manette
    .pickup = Prendre l’or sous tes pieds
    .hello = Combien d’or il te manque
    .id = Ton numéro de place et ton pion
    .map = La carte, avec tout le monde dessus
    .show = Ramener le plateau en bas
    .quit = Quitter le raid ; si tu as bougé, ça peut être une défaite
    .connect = Obtenir un code pour faire entrer ton programme dans le raid
    .help = Comment jouer

option =
    .mode = Comment gagner le raid (par défaut : course)
    .size = La taille d’un nouveau donjon (par défaut : moyen, qui grandit avec le groupe)
    .bots = Combien de bots prennent place (par défaut : 2)
    .level = Le niveau des bots (par défaut : normal)
    .fog = Ne montrer que ce que le groupe a vu (par défaut : oui)
    .map = Une carte dessinée, au lieu d’un nouveau donjon
    .file = Ton propre fichier de carte (hors classement)
    .classic = Pas à pas, avec Prendre et sans monstre (par défaut : non)
    .direction = Dans quelle direction

choice =
    .race = course : sortir en tête pour gagner
    .team = équipe : réunir l’or et sortir à temps
    .small = petit : jusqu’à { $seats } places
    .medium = moyen : jusqu’à { $seats } places
    .large = grand : jusqu’à { $seats } places
    .easy = facile
    .normal = normal
    .hard = difficile
    .N = nord
    .S = sud
    .E = est
    .W = ouest

noRaid = Pas de raid pour toi dans ce salon. `/dungeon start` en ouvre un.
inParty = Tu es dans le groupe. Le raid commence avec **Lancer**.
badDirection = Va au nord, au sud, à l’est ou à l’ouest.

badChoice =
    .notListed = Choisis le mode, la taille et le niveau dans les listes proposées par Discord.
    .bots = Un raid peut avoir de 0 à { $maxBots } bots.
    .noSuchMap = Cette carte n’existe pas. Essaie { $maps }.
    .mapAndSize = Une carte dessinée a sa propre taille : choisis `size` ou `map`, pas les deux.
    .fileAndMap = Une carte jointe remplace `map` et `size` : laisse-les de côté.

connect =
    .switchedOff = Ici, les programmes ne peuvent pas rejoindre les raids : la personne qui gère ce bot n’a pas défini `DUNGEON_PORT`. Tu peux héberger ton propre donjon avec `goldhall dungeon serve`.
    .address = Connecte ton programme à `{ $address }`, et envoie ceci en première ligne :
    .terminal = Ou joue dans un terminal. Avec `--bot` en plus, le bot intégré joue pour toi :
    .terms = Le code est à usage unique, valable { $wait }, jusqu’à { $at }. Garde-le pour toi : la place s’affiche comme ton bot. Il ne rapporte aucun point.
    .onlyWatching = Pour seulement regarder, attends que ton programme soit dans le groupe, puis appuie sur **Quitter** si tu as une place. Tu n’y perds rien, et l’hôte peut toujours **Lancer**.

help =
    .title = Comment jouer : { $game }
    .rulesHeading = Le raid
    .running = Rafle de l’or, puis atteins une sortie. Une flèche te fait **courir** jusqu’à ce qu’il faille choisir, en ramassant les pièces. Il n’y a pas de tours : tout le monde bouge en même temps, et un appui en pleine course est gardé pour la suite.
    .monster = Un **monstre** se réveille et traque le pion le plus riche. Si tu restes à sa portée avec de l’or, il t’attrape : tu en lâches la moitié, puis tu as un moment de répit. Tu cours plus vite que lui : reste en mouvement et évite les impasses.
    .modes = **Course** : sors en tête pour gagner, les autres sont classés selon leur or. **Équipe** : réunis l’or avec ton groupe, puis sors avant que le donjon s’effondre.
    .sight = Tu vois à deux cases autour de toi, et le plateau montre tout ce qui a été découvert. Les personnes ont des pions ronds, les bots des pions carrés.
    .commandsHeading = Commandes
    .commands =
        `/dungeon start` forme un groupe. Choisis `mode`, `size` ou `map`, les `bots` et leur `level`, et `fog`. `classic` se joue pas à pas, avec **Prendre** et sans monstre.
        `/dungeon look`, ou **Voir**, zoome sur toi, avec ta propre manette : idéal dans la foule.
        `/dungeon join` et `quit` prennent et libèrent une place. `move` fait un pas, et `pickup` prend une pièce.
        `/dungeon hello` dit combien d’or il te manque, `id` donne ta place et `map` montre tout le monde.
        `/dungeon show` ramène le plateau en bas.
        `/dungeon start file:` lance un raid sur la carte en pièce jointe, et `/dungeon connect` fait entrer ton propre programme.
    .fairPlayHeading = Fair-play
    .fairPlay = Courir coûte le temps que prendraient les pas. Une fois que tu as bougé, partir ou ne rien faire pendant { $seconds } secondes te fait lâcher ton or, et c’est une défaite. Quiconque bloque le passage se fait écarter. Tu peux rejoindre en retard, hors classement.
    .start = Lancer un raid
