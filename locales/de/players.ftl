title = 🛡️ Personen
button = Personen
summary = { $count ->
        [0] 🛡️ Niemand ist für Spiele gesperrt.
       *[other] 🛡️ Für Spiele gesperrt: **{ $count }**
    }
option = Direkt zu einer Person, um sie zu sperren oder ihre Ergebnisse zu entfernen. Eine ID geht auch
invitation = Wähle eine Person, um sie zu sperren oder ihre Ergebnisse zu entfernen.
about = Steht jemand in keinem der Menüs, gib die ID bei /settings an.
memberMenu = Ein Mitglied des Servers
knownMenu = Wer mal gespielt hat, auch Ehemalige
moreButton = Weitere Personen

status =
    .free = Darf spielen.
    .barred = ⛔ Dauerhaft für Spiele gesperrt.
    .barredUntil = ⛔ Für Spiele gesperrt bis { $time }.
    .removed = Die Ergebnisse wurden entfernt. Das lässt sich bis { $time } rückgängig machen.
barMenu = { $isBarred ->
        [yes] Sperre aufheben oder ändern
       *[no] Für Spiele sperren
    }
choice =
    .barDay = Für einen Tag sperren
    .barWeek = Für eine Woche sperren
    .barForGood = Dauerhaft sperren
    .lift = Sperre aufheben
removeButton = Ergebnisse entfernen
restoreButton = Wiederherstellen
askRemove = { $player } hier aus allen Ranglisten nehmen? Du kannst das { $days } Tage lang rückgängig machen, dann werden die Ergebnisse gelöscht.

deed =
    .barDay = { $moderator } hat { $player } für einen Tag gesperrt
    .barWeek = { $moderator } hat { $player } für eine Woche gesperrt
    .barForGood = { $moderator } hat { $player } dauerhaft gesperrt
    .lift = { $moderator } hat die Sperre für { $player } aufgehoben
    .removeScores = { $moderator } hat die Ergebnisse von { $player } entfernt
    .restoreScores = { $moderator } hat die Ergebnisse von { $player } wiederhergestellt

notice =
    .forGood = Die Moderation hat dich auf diesem Server für Spiele gesperrt. `/privacy` geht weiterhin.
    .until = Die Moderation hat dich auf diesem Server bis { $time } für Spiele gesperrt. `/privacy` geht weiterhin.
