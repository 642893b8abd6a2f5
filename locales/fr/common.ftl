### French. The player is "tu", and nothing agrees with a player's gender. A no-break space stands before ! ? : and ;
### Games: Échelles et Toboggans, Le Magot du Lutin, Donjon Mauuudit, Ruée vers l’or, Soirée jeux.
### game = partie (one that is played), jeu · board = plateau · seat = place · place = rang · round = manche
### turn = tour · spin = tourner, coup · square = case · piece, token = pion · chute = toboggan · party = fête · CPU = IA
### hunt = chasse · guess = essayer, essai · room = salle · range = plage · warmer = plus chaud · coin = pièce
### streak = série · leaderboard = classement · unranked = hors classement · channel = salon · thread = fil
### press = appuyer · ping = rappel · recap = récap · host = hôte · champion's role = rôle de la couronne
### heat = poule · queue = file d’attente · bar = suspendre, suspension · schedule = programmer
### A Chutes party counts coups, never manches.
### An amount of gold is counted in pièces, or PO where a line is tight.

someone = Quelqu’un
nameless = Sans nom
seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours = { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
gameOver = Cette partie est finie. `/help` a un bouton pour en lancer une autre.
forcedPrivate = Ici, Discord ne montre mes réponses qu’à toi : personne ne pourrait jouer. Il faut **Utiliser des applications externes**. `/gold start` marche quand même.
needsBot = Pour cela, le bot Goldhall doit être sur le serveur.
inviteToChange = Pour changer les réglages de ce serveur, un modo doit réinviter le bot Goldhall.
lockedThread = Ce fil est verrouillé, je ne peux donc pas y écrire. Fais-le déverrouiller, ou joue ailleurs.
gameOff = { $game } : jeu désactivé sur ce serveur. Un modo peut changer ça dans `/settings`.
tooManyOwn = Tu as { $limit } parties, le maximum. Finis-en une, ou laisses-en une de côté { $wait }.
tooManyHere = Limite de { $limit } parties atteinte. Attends, ou un modo peut en arrêter : `/settings`.
wrongChannel = Sur ce serveur, on joue dans { $channels }.

channelsGone =
    .member = Le salon de jeu a été supprimé. Demande à un modo d’en choisir un dans `/settings`.
    .moderator = Le salon de jeu a été supprimé. Choisis-en un autre dans `/settings`, sous **Salons**.

alreadyOn =
    { $game } : une partie est déjà en cours ici. { $link }
    `{ $command }` ramène son plateau en bas.

heldFor = Personne n’y joue. Si personne ne revient d’ici { $wait }, tu pourras lancer une autre partie.
freeToStart = Personne n’y joue depuis un moment : tu peux lancer une autre partie ici.
notSoFast = Pas si vite : ça n’a pas compté.
unknownCommand = Je ne connais pas cette commande. Essaie `/help`.
unknownControl = Ce bouton ne fait plus rien. `/help` montre à quoi jouer.
nothingToSee = Il n’y a rien à voir ici.
moderatorsOnly = `/{ $command }` demande la permission **Gérer le serveur**.
seeBelow = C’est fait : regarde plus bas.
yes = Oui
roundTitle = Manche { $round } · { $game }
heatTitle = Manche { $round } · Poule { $heat }
paused = ⏸️ **En pause.** Ça reprend dès qu’on joue.
firstPlace = 👑 **{ $name }** prend la tête du classement !
firstPlaceToday = 👑 **{ $name }** prend la tête du classement du jour !
personalBest = 🏅 Record personnel pour **{ $name }** : { $best }.
boardMoved = Ce plateau a été déplacé : { $link }
justShown = Le plateau vient d’être ramené en bas : { $link }
alreadyPosted = C’est déjà publié : { $link }
cutShort = Donne-moi ici la permission Intégrer des liens pour voir la suite.
yourTurn = { $player }, à toi de jouer ! ({ $game })
idlePing = Tu participes à cette manche de la soirée jeux. Joue maintenant, ou tu iras sur le banc.

sorry =
    .storage = Oups, impossible d’enregistrer : ça n’a pas compté. Ta partie est intacte, réessaie dans un instant.
    .discord = Oups, Discord n’a pas accepté une de mes requêtes. Réessaie un peu plus tard.
    .shutOut = Je ne peux pas écrire ici. Il me faut Voir le salon, Envoyer des messages et Intégrer des liens, et un fil doit être ouvert.
    .bug = Oups, un souci de mon côté. Chaque jeu a une commande `show` qui ramène son plateau.

share =
    .elsewhere = Les résultats se partagent dans { $channels }. `{ $command }` y amène ton plateau.
    .inDoubt = C’est peut-être déjà publié, je ne le republie donc pas : { $link }
