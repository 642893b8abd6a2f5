title = Chasse du jour
datedTitle = 🌅 Chasse du jour, { DATE($date) }
pitch = Une par jour, en privé. Garde ta série.
howToJoin = Finis la chasse du jour avec `/gold daily` pour y entrer.
days = { $days ->
        [one] { FIXED($days) } jour
       *[other] { FIXED($days) } jours
    }
streak = Série : **{ days }**
tooLate = ⏰ Trop tard pour le classement de ce jour-là, déjà clos.
notFound = pas trouvé
next = Prochaine chasse dans environ { $wait }, à { $time }.
playedToday = Tu as déjà joué la chasse du jour. La prochaine commence à { $time }.
old = 🌙 Cette chasse date { $daysOld ->
        [1] d’**hier**
       *[other] de **{ $daysOld } jours**
    }. Celle du jour vient ensuite.
todayWaits = La chasse du jour t’attend.

ask =
    .quitTitle = Abandonner la chasse du jour ?
    .skipTitle = Passer à la chasse du jour ?
    .cost = Tu abandonnes la chasse du { DATE($date) }, sans pouvoir la rejouer. { $days ->
        [0] Il te reste { $tries ->
            [one] { $tries } essai
           *[other] { $tries } essais
        }.
       *[other] Ta série de **{ days }** s’arrête.
    }

score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**

button =
    .share = Partager
    .standings = Classement
    .play = Chasse du jour
    .skip = Passer

career =
    .none = Série : { days }
    .soFar = Série : { days } (record : { FIXED($longest) })
