heading = 🎉 **Spieleabend** · { $time }
rounds = { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
teams = { $teams } Teams
weekly = jede Woche
signedUp = Angemeldet: **{ $count }**
promise = Zehn Minuten vorher öffnet hier die Lobby, und ich pinge alle Angemeldeten.
inButton = Anmelden
outButton = Abmelden
closed =
    .opened = Die Lobby wurde geöffnet. Solange der Abend läuft, findest du ihn mit `/night show`.
    .cancelled = Der Abend ist abgesagt.
    .skipped = Der Abend konnte nicht pünktlich beginnen und fiel aus.
    .otherWeeks = Die anderen Wochen bleiben wie geplant.
ping = 🎉 Die Lobby des Spieleabends ist offen. Drück **Dabei**, um mitzuspielen.
eventText = Spiele für alle in { $channel }. Die Lobby öffnet zehn Minuten vorher: Drück dort „Dabei“.

youAreIn = ✅ Du bist angemeldet: { $time }. Ich pinge dich, wenn die Lobby öffnet.
youAreOut = Du bist abgemeldet und bekommst keinen Ping.
alreadyOpen = Die Lobby ist schon offen. `/night show` in { $channel } holt sie nach unten, samt **Dabei**.
gone = Dieser Abend ist vorbei oder abgesagt. `/night list` zeigt die kommenden.

none = Es ist kein Abend geplant. Mods können mit `/night schedule` einen planen.
signedUpWithYou = Angemeldet: **{ $count }**, du auch
wasShutOut = Die letzte Einladung konnte ich dort nicht posten. Prüf dort meine Berechtigungen, und ob es ein gesperrter Thread ist.
inNextButton = Zum nächsten anmelden
cancelMenu = Einen Abend absagen
keepButton = Behalten
askCancel = Diesen Abend absagen?
askCancelWeekly = Diesen Abend absagen, auch für alle folgenden Wochen?
cancelled = ✅ Abgesagt.
laterWeeksCancelled = ✅ Die folgenden Wochen sind abgesagt.
tooLateToCancel = Die Lobby ist schon offen. `/night end` in { $channel } sagt den Abend ab.
done = ✅ Geplant: **{ $time }** in { $channel }.
isPrivate = 🔒 Der Abend ist privat: Er steht nur dort in der Liste und nicht bei den Server-Events.
toMakePublic = Sollen ihn alle sehen, sag ihn ab und plane ihn mit `public: True`.
inMorning = Das ist am Morgen. Meintest du den Abend, sag ihn ab und schreib die Uhrzeit als { $time }.
inUtc = Die Zeitzone dieses Servers ist UTC. Stimmt das nicht, sag den Abend ab und wähle erst die Zone in `/settings` › **{ $page }**.

refusal =
    .badDay = „{ $typed }“ erkenne ich nicht als Tag. Probier Freitag, heute, morgen oder ein Datum wie 2031-03-14.
    .badTime = „{ $typed }“ erkenne ich nicht als Uhrzeit. Probier 20:00, 8pm, 20.00 oder 20h.
    .past = Dieser Zeitpunkt ist schon vorbei. In der Zeitzone des Servers ({ $zone }) ist es jetzt { $now }.
    .tooFar = Ein Abend lässt sich höchstens ein Jahr im Voraus planen.
    .twice = Dort ist zu dieser Zeit schon ein Abend geplant. `/night list` zeigt ihn.
    .tooMany = Ein Server kann höchstens { $most } geplante Abende haben. Sag erst einen in `/night list` ab.
    .noGamesThere = In { $channel } sind Spiele nicht erlaubt. Wähle einen anderen Kanal oder erlaube ihn in `/settings`.
    .notYourChannel = Du kannst in { $channel } nicht posten und dort daher keinen Abend planen.
    .shutOut = Ich kann in { $channel } nicht posten. Ich brauche dort **Kanal ansehen** und **Nachrichten senden**.
