title = Tagesjagd
datedTitle = 🌅 Tagesjagd, { DATE($date) }
pitch = Täglich deine Jagd. Hält deine Serie?
howToJoin = Spiel dafür die Tagesjagd mit `/gold daily` zu Ende.
days = { $days ->
        [one] { FIXED($days) } Tag
       *[other] { FIXED($days) } Tage
    }
streak = Serie: **{ days }**
tooLate = ⏰ Zu spät für die Wertung jenes Tages. Sie steht fest.
notFound = nicht gefunden
next = Die nächste Jagd beginnt in etwa { $wait }, um { $time }.
playedToday = Die heutige Jagd hast du gespielt. Die nächste beginnt um { $time }.
old = 🌙 { $daysOld ->
        [1] Das ist die Jagd von **gestern**. Danach folgt die heutige.
       *[other] Diese Jagd ist **{ $daysOld } Tage alt**. Danach folgt die heutige.
    }
todayWaits = Die heutige Jagd wartet.
ask =
    .quitTitle = Tagesjagd aufgeben?
    .skipTitle = Zur heutigen Jagd springen?
    .cost = Damit gibst du die Jagd vom { DATE($date) } endgültig auf. { $days ->
        [0] Du hast noch { $tries ->
            [one] { $tries } Versuch
           *[other] { $tries } Versuche
        }.
       *[other] Deine Serie (**{ days }**) endet.
    }
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = Teilen
    .standings = Rangliste
    .play = Heutige Jagd
    .skip = Auslassen
career =
    .none = Serie: { days }
    .soFar = Serie: { days } (Rekord: { FIXED($longest) })
