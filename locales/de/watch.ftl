description = Link, der das Spiel dieses Kanals auf großem Bildschirm zeigt
link =
    .live = 📺 **{ $game }**, live: { $link }
        Öffne den Link und teil deinen Bildschirm im Sprachkanal, oder gib ihn weiter. Wer ihn hat, sieht die Namen der Mitspielenden.
    .over = 📺 **{ $game }**, Aufzeichnung: { $link }
        Wer den Link hat, sieht die Namen der Mitspielenden.
    .unrecorded = 📺 **{ $game }**: { $link }
        Wer den Link hat, sieht die Namen der Mitspielenden.
offOnHost = Die Zuschauerseite ist aus. Wer diesen Bot betreibt, kann sie mit `WATCH_PORT` einschalten.
offInServer = Die Zuschauerseite ist auf diesem Server aus. Die Moderation kann sie in `/settings` einschalten.
noGame = In diesem Kanal gibt es kein Spiel zum Zuschauen. `/help` startet eins.

clip =
    .button = Clip
    .alt = Zeitraffer dieser Partie ({ $game }), der mit dem Ergebnis endet.
    .cannotAttach = Ohne **Dateien anhängen** kann ich hier keinen Clip posten. Die Moderation kann mir das erlauben.
    .none = Von diesem Spiel gibt es keine Aufzeichnung für einen Clip.
    .busy = Gerade ist zu viel los für einen Clip. Versuch es in einer Minute noch mal.

page =
    .sound = Ton
    .play = Abspielen
    .pause = Pause
    .back = Schritt zurück
    .forward = Schritt vor
    .speed = Tempo
    .position = Position
    .standings = Rangliste
    .teams = Teams
    .offline = Verbinde neu…
    .full = Zu viele schauen zu. Die Seite versucht es gleich wieder.
    .gone = Dieser Link zeigt kein Spiel. Hol dir in Discord einen neuen.
    .noRecording = Von diesem Spiel gibt es keine abspielbare Aufzeichnung.
