description = Spiele, Kanäle, Bretter und Zeitlimits für diesen Server

title = ⚙️ Einstellungen
topic =
    .games = Spiele
    .channels = Kanäle
    .boards = Bretter
    .turns = Züge
    .language = Sprache
about =
    .games = Ein laufendes Spiel darf zu Ende gespielt werden.
    .channels = Ein leeres Menü erlaubt alle Kanäle. Private Jagden gehen überall, geteilt werden sie aber nur, wo Spiele erlaubt sind. Ein laufendes Spiel darf zu Ende gespielt werden.
    .boards = Eine private Jagd sieht nur, wer sie spielt, bis das Ergebnis geteilt wird. Eine laufende Jagd bleibt, wie sie begann.
    .turns = Die Zugzeit legt fest, wie viel Zeit für einen Zug bleibt. Ein Ping sagt Bescheid, dass andere warten.
    .language = Gilt für Bretter, Pings und Ankündigungen. Private Antworten bekommen alle in ihrer eigenen Sprache.
invitation = Änderungen gelten sofort.
saved =
    .games = Spiele gespeichert.
    .channels = Kanäle gespeichert.
    .timeout = Zugzeit gespeichert.
    .pictures = Brettart gespeichert.
    .solo = Sichtbarkeit gespeichert.
    .pings = Zug-Pings gespeichert.
    .language = Sprache gespeichert.
    .watching = Zuschauerseite gespeichert.

allGamesOn = **Aktive Spiele:** alle
gamesOn = **Aktive Spiele:** { $games }
noGamesOn = **Aktive Spiele:** keine
gamesMenu = Aktive Spiele

allChannels = **Kanäle:** alle
someChannels = **Kanäle:** { $more ->
        [0] { $channels }, samt Threads
       *[other] { $channels } und { $more } weitere, samt Threads
    }
channelsGone = ⚠️ **Kanäle:** Alle erlaubten Kanäle wurden gelöscht, kein öffentliches Spiel kann starten. Wähle einen anderen oder erlaube alle.
channelsMenu = Kanäle, in denen gespielt werden darf
allowAllButton = Alle Kanäle erlauben

timeout = **Zugzeit:** { $wait }
timeoutMenu = Zugzeit
timeoutChoice = Zugzeit: { $wait }

pictures =
    .isOn = **Bretter:** Bilder
    .isOff = **Bretter:** Text
    .menu = Brettart
    .on = Bretter als Bilder
    .off = Bretter als Text
solo =
    .isOn = **Solojagden:** privat
    .isOff = **Solojagden:** im Kanal
    .menu = Wer Solojagden sieht
    .on = Solojagden sind privat
    .off = Solojagden erscheinen im Kanal
watching =
    .isOn = **Zuschauerlinks:** erlaubt
    .isOff = **Zuschauerlinks:** aus
    .menu = Links, die Spiele außerhalb von Discord zeigen
    .on = Zuschauerlinks zeigen Spiele und Namen
    .off = Keine Zuschauerlinks
pings =
    .isOn = **Zug-Pings:** an
    .isOff = **Zug-Pings:** aus
    .menu = Zug-Pings
    .on = Zug-Pings an
    .off = Zug-Pings aus

endButton = Spiel beenden
resetButton = Punkte-Reset

endTitle = 🛑 Spiel beenden
running = In { $channel } { $games ->
        [one] läuft { $games } Spiel
       *[other] laufen { $games } Spiele
    }. Ein hier beendetes Spiel zählt für niemanden.
ownedGame = { $game }: { $who }
endMenu = Spiele zum Beenden
elsewhereHeading = **Spiele anderswo**
noneElsewhere = In keinem anderen Kanal oder Thread läuft ein Spiel.
place = **{ $number }** · { $channel }: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
placeChoice = { $number } · { $names }
elsewhereMenu = In anderem Kanal oder Thread nachsehen
moreButton = Weitere Orte
endAllButton = Alle beenden
endChosenButton = { $games } beenden
backButton = Zurück
endQuestion = { $games ->
        [one] Dieses Spiel beenden?
       *[other] Diese { $games } Spiele beenden?
    }
endMore = … und { $games } weitere.
endWarning = { $games ->
        [one] Es endet in { $channel } endgültig und zählt für niemanden.
       *[other] Sie enden in { $channel } endgültig und zählen für niemanden.
    }
ended = { $games ->
        [0] Alle genannten Spiele sind beendet.
        [one] { $games } Spiel beendet.
       *[other] { $games } Spiele beendet.
    }

resetTitle = Rangliste zurücksetzen?
resetText = Das löscht endgültig alle Ergebnisse, Ränge und Spielstärken auf diesem Server. Versuche, Serien, Abzeichen und die Ruhmeshalle bleiben.
cancelButton = Abbrechen
wasReset = Rangliste zurückgesetzt.

lacks =
    .ViewChannel = Mir fehlt hier **Kanal ansehen**, daher können Bretter weder dem Chat folgen noch von selbst erscheinen.
    .SendMessages = Mir fehlt hier **Nachrichten senden**, daher können Bretter weder dem Chat folgen noch von selbst erscheinen.
    .SendMessagesInThreads = Mir fehlt **Nachrichten in Threads senden**, daher können Bretter in Threads dem Chat nicht folgen.
    .EmbedLinks = Mir fehlt hier **Links einbetten**, daher sind Bretter reiner Text.
    .AttachFiles = Mir fehlt hier **Dateien anhängen**, daher haben Bretter keine Bilder.
    .CreateEvents = Mir fehlt **Events erstellen**, daher erscheinen geplante Abende nicht als Events.
