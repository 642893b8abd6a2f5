description = Die Spiele und wie du sie startest
title = Wähle ein Spiel und leg los
previews = -# Nur Knöpfe, kein Text? Aktiviere in Discords Einstellungen › Chat **Einbettungen und Link-Vorschau**.
moreButton = Punkte und Befehle
switchedOff = Auf diesem Server ausgeschaltet.
pointsHeading = 🏆 Gesamtpunkte
moreHeading = Befehle
more = `/watch` zeigt ein Spiel auf großem Bildschirm. `/leaderboard` und `/profile` zeigen, wer vorn liegt, `/remind` pingt dich zur Tagesjagd, `/privacy` zeigt, was gespeichert ist, und `/settings` hat die Schalter für Mods. Die Regeln jedes Spiels findest du in seinem Befehl unter `help`.

limited =
    .view = ⚠️ Mir fehlt hier **Kanal ansehen**, daher pausiert ein Spiel 15 Minuten nach dem letzten Knopfdruck. Mods können mich zu diesem Kanal hinzufügen.
    .bot = ⚠️ Dieser Server hat meine Befehle, aber nicht meinen Bot. Daher pausiert ein Spiel 15 Minuten nach dem letzten Knopfdruck, und ich kann weder ankündigen noch pingen. Mods können mich neu einladen, samt Bot.
reduced =
    .view = Fürs volle Brett brauche ich hier „Kanal ansehen“.
    .send = Fürs volle Brett brauche ich hier „Nachrichten senden“.
    .bot = Fürs volle Brett lade mich samt Bot ein.
    .busy = Gerade viel los, daher ohne Bild. Spiel einfach weiter.
