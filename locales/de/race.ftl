title = Goldrennen
pitch = Bis zu 100 jagen einen Topf voll Gold.
inTwoLines =
    Öffne dein Brett und rate, wo das Gold ist. Der Detektor zeigt, wie nah du bist.
    Nach dem ersten Fund ist bald Schluss. Es zählen die wenigsten Versuche, dann die Zeit.
button =
    .open = Mein Brett öffnen
    .back = Zu meinem Brett
tries = { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
seconds = { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
time = { FIXED($seconds, digits: 1) } s
kind = { $difficulty } · Räume 0 bis { $most } · je { tries }

lobby =
    .rules = Ein Topf voll Gold und **{ $time }** in Echtzeit. Alle jagen auf eigenem Brett. Es gewinnt, wer die wenigsten Versuche braucht; dann zählt die Zeit, dann die Nähe.
    .seats = Am Start ({ $count } von { $most }):
    .hostStarts = 👉 Wer mitspielen will, drückt **Dabei**. { $who } drückt **Start**, allein oder mit vielen.
    .anyoneStarts = 👉 Wer mitspielen will, drückt **Dabei**. Alle im Rennen dürfen **Start** drücken.
    .closed = Dieses Rennen wurde vor dem Start geschlossen.

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } kein Versuch mehr
    .noGuess = · kein Tipp
    .left = · gegangen
news =
    .leader = { $others ->
        [0] 💰 { $who } hat es: **{ tries }**
       *[other] 💰 { $who } führt: **{ tries }** (+{ $others } am Ziel)
    }
    .warmest = 🌡️ { $who } ist am nächsten dran
clock =
    .shared = ⏳ **Noch { seconds }.** Öffne dein Brett!
    .lastCall = ⏳ **Letzte Chance:** Ende in { seconds }, wenn niemand rät.
    .own = ⏳ Noch **{ seconds }** und **{ tries }**
    .ownLastCall = ⏳ **Rate binnen { seconds }**, sonst ist Schluss.

own =
    .title = 🏁 Dein Brett: Du bist { $letter }
    .found = 🎉 **Gefunden!** { tries }, { time }.
    .outOfTries = 💨 **Keine Versuche mehr.** Am Ende siehst du das Gold.
    .now = Vorerst liegst du auf { $place }.
    .waiting = Noch auf der Jagd: { $hunting }. Restzeit: { seconds }.
    .placed = Du (`{ $letter }`) landest auf **Platz { $place }** von { $racers }.
triesLeft = noch { $tries }

placed =
    .found = { tries } · { time }
    .missed = { $away ->
        [one] { $away } Raum
       *[other] { $away } Räume
    } daneben · { FIXED($signal, digits: 1) }
verdict =
    .found = { $others ->
        [0] 🏆 { $who } gewinnt: **{ tries }**, { time }!
       *[other] 🏆 { $who } und { $others } weitere teilen sich den Sieg: **{ tries }**!
    }
    .warmest = { $others ->
        [0] 🏆 Kein Treffer. { $who } war am nächsten dran und gewinnt!
       *[other] 🏆 Kein Treffer. { $who } und { $others } weitere waren am nächsten dran und gewinnen!
    }
    .stayed = 🏆 Von allen, die blieben, { $others ->
        [0] war { $who } am nächsten dran und gewinnt
       *[other] waren { $who } und { $others } weitere am nächsten dran und gewinnen
    }!
    .nobody = 💨 **PUFF! Das Gold ist weg!**
    .abandoned = 🏳️ Alle haben das Rennen verlassen.
    .stopped = 🛑 Dieses Rennen wurde vorzeitig beendet.
goldWasAt = Das Gold lag bei **{ $room }**.
key = Ein Balken pro Tipp: je höher, desto näher.
practice = Allein ist ein Rennen ungewertetes Training.

alt =
    .track = Eine Rennbahn vom Eis bis zum Goldtopf. Am Ziel: { $found }. Noch auf der Jagd: { $hunting }.
    .finish = Das Gold lag bei { $room }. Balkenreihen zeigen, wie nah die Tipps der Besten kamen. Am Ziel: { $found } von { $racers }.

refusal =
    .underWay = Das Rennen läuft noch höchstens { $wait }. Beim nächsten kannst du mitmachen.
    .done = Deine Jagd ist beendet und zählt. Das Rennen endet, wenn alle fertig sind.
    .timeUp = Die Zeit ist um, der Tipp zählt nicht mehr.
    .stillHunting = Das geht erst nach deiner Jagd.
    .didNotRace = Du warst nicht in diesem Rennen. Beim nächsten kannst du mitmachen.
justOver = Das Rennen ist schon vorbei, der Tipp zählt nicht. `/gold start` beginnt eine Jagd.
leaving =
    .askLoss = Rennen aufgeben? Das zählt als Niederlage, und du kannst nicht zurück.
    .askFree = Rennen aufgeben? Das kostet nichts, aber du kannst nicht zurück.
    .done = Du hast das Rennen verlassen.

ranking =
    .rule = Meiste Siege, dann meiste Besiegte
    .howToJoin = Spiel dafür ein `/gold race` gegen andere zu Ende.
    .line = **{ $wins ->
        [one] { FIXED($wins) } Sieg
       *[other] { FIXED($wins) } Siege
    }** in { FIXED($races) } Rennen, { FIXED($beaten) } besiegt

help =
    .heading = Das Goldrennen
    .text = `/gold race` öffnet eine Lobby für bis zu 100 Leute, die höchstens 3 Minuten lang in Echtzeit denselben Topf jagen, alle auf eigenem Brett mit 20 Versuchen. Ist das Gold gefunden, endet das Rennen bald. Wer die wenigsten Versuche braucht, gewinnt; dann zählt die Zeit; wer nichts findet, wird nach dem besten Signal platziert. Solange du im Rennen bist, gelten `/gold guess`, `show` und `quit` dafür.
    .button = Rennen starten

command =
    .race = Wettjagd im Kanal: Wer findet den Topf voll Gold, bevor die Zeit abläuft?
    .difficulty = Die Größe des Gebäudes (Standard: Mittel)
