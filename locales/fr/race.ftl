title = Ruée vers l’or
pitch = Jusqu’à 100 en lice pour un seul magot.

inTwoLines =
    Ouvre ton plateau et devine où est l’or. Le détecteur te dit si tu chauffes.
    Tout finit peu après la première trouvaille. Le moins d’essais l’emporte, puis le meilleur temps.

button =
    .open = Ouvrir mon plateau
    .back = Revoir mon plateau

tries = { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
seconds = { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
time = { FIXED($seconds, digits: 1) } s
kind = { $difficulty } · salles 0 à { $most } · { tries } par personne

lobby =
    .rules = Un seul magot, et **{ $time }** chrono. On cherche sur un plateau privé. Le moins d’essais l’emporte, puis le temps, puis le signal.
    .seats = En lice ({ $count } sur { $most }) :
    .hostStarts = 👉 Les autres peuvent **Rejoindre**. { $who } peut **Lancer** la course, en solo ou en groupe.
    .anyoneStarts = 👉 Les autres peuvent **Rejoindre**. Une fois en lice, tu peux **Lancer** la course.
    .closed = Cette course a été annulée avant le départ.

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } essais épuisés
    .noGuess = · aucun essai
    .left = · abandon

news =
    .leader = 💰 { $who } { $others ->
        [0] a trouvé en **{ tries }**
       *[other] mène : **{ tries }** (+{ $others } au but)
    }
    .warmest = 🌡️ { $who } est au plus près

clock =
    .shared = ⏳ **Encore { seconds }.** Ouvre ton plateau !
    .lastCall = ⏳ **Dernière chance :** fin dans { seconds }, sauf nouvel essai.
    .own = ⏳ Encore **{ seconds }** et **{ tries }**
    .ownLastCall = ⏳ **Joue d’ici { seconds }**, ou c’est fini.

own =
    .title = 🏁 Ton plateau : lettre { $letter }
    .found = 🎉 **Tu as trouvé** en { tries } et { time } !
    .outOfTries = 💨 **Essais épuisés.** Tu verras l’or à la fin.
    .now = Tu es { $place } pour l’instant.
    .waiting = Cherchent encore : { $hunting }, à { seconds } de la fin.
    .placed = Avec la lettre `{ $letter }`, tu finis **n° { $place }** sur { $racers }.

triesLeft = reste { $tries }

placed =
    .found = { tries } · { time }
    .missed = à { $away ->
        [one] { $away } salle
       *[other] { $away } salles
    } · { FIXED($signal, digits: 1) }

verdict =
    .found = { $others ->
        [0] 🏆 { $who } gagne, en **{ tries }** et { time } !
        [one] 🏆 { $who } et { $others } autre gagnent ex æquo, en **{ tries }** !
       *[other] 🏆 { $who } et { $others } autres gagnent ex æquo, en **{ tries }** !
    }
    .warmest = 🏆 Personne n’a trouvé. { $who } { $others ->
        [0] finit au plus près et gagne
        [one] et { $others } autre finissent au plus près et gagnent
       *[other] et { $others } autres finissent au plus près et gagnent
    } !
    .stayed = 🏆 Parmi ceux qui sont restés, { $who } { $others ->
        [0] finit au plus près et gagne
        [one] et { $others } autre finissent au plus près et gagnent
       *[other] et { $others } autres finissent au plus près et gagnent
    } !
    .nobody = 💨 **POUF ! L’or a disparu !**
    .abandoned = 🏳️ Tout le monde a quitté la course.
    .stopped = 🛑 Cette course a été interrompue.

goldWasAt = L’or était en **{ $room }**.
key = Une barre par essai : haute si l’or est près.
practice = En solo, c’est un entraînement, hors classement.

alt =
    .track = Une piste qui va de la glace au magot. Ont trouvé : { $found }. Cherchent encore : { $hunting }.
    .finish = L’or était en { $room }. Des rangées de barres montrent la proximité des essais des meilleurs. Ont trouvé : { $found } sur { $racers }.

refusal =
    .underWay = La course est lancée. Elle finit d’ici { $wait }, et tu pourras rejoindre la suivante.
    .done = Ta chasse est finie et sera classée. La course se termine quand les autres ont fini.
    .timeUp = Temps écoulé : cet essai n’a pas compté.
    .stillHunting = Il faut attendre la fin de ta chasse.
    .didNotRace = Tu n’étais pas dans cette course. Tu pourras rejoindre la suivante.

justOver = La course vient de finir : essai non joué. `/gold start` lance une chasse.

leaving =
    .askLoss = Abandonner la course ? C’est une défaite, et tu ne pourras pas revenir.
    .askFree = Abandonner la course ? Ça ne coûte rien, mais tu ne pourras pas revenir.
    .done = Tu as quitté la course.

ranking =
    .rule = Le plus de victoires, puis d’adversaires battus
    .howToJoin = Finis une `/gold race` contre quelqu’un pour y entrer.
    .line = **{ $wins ->
        [one] { FIXED($wins) } victoire
       *[other] { FIXED($wins) } victoires
    }** en { $races ->
        [one] { FIXED($races) } course
       *[other] { FIXED($races) } courses
    }, { $beaten ->
        [one] { FIXED($beaten) } adversaire battu
       *[other] { FIXED($beaten) } adversaires battus
    }

help =
    .heading = La ruée vers l’or
    .text = `/gold race` réunit jusqu’à 100 personnes, qui cherchent le même magot pendant 3 vraies minutes au plus, chacune sur un plateau privé avec 20 essais. La course finit peu après la découverte de l’or. Le moins d’essais l’emporte, puis le meilleur temps ; faute de trouver l’or, c’est le meilleur signal qui compte. Pendant la course, `/gold guess`, `show` et `quit` s’appliquent à elle.
    .button = Lancer la ruée

command =
    .race = Défier le salon : un seul magot, contre la montre
    .difficulty = La taille du bâtiment (par défaut : moyen)
