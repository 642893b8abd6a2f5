### German. Players are "du", a team is "ihr", and no wording assumes a gender.
### Games: Koboldgold (Pot O' Gold), Tagesjagd (daily hunt), Goldrennen (gold race), Leiterspiel (Chutes and Ladders),
### Gruft des Grauuuens (Dungeon of Dooom), Spieleabend (game night).
### board Brett · table Tisch · seat Platz · turn Zug · round Runde · host Host · moderator Mod · leaderboard Rangliste
### ranked gewertet · practice Training · streak Serie · recap Rückblick · podium Podest · hunt Jagd · try Versuch
### guess raten, Tipp · tip Hinweis · room Raum · range Bereich · spin drehen, Dreh · chute Rutsche · square Feld
### piece, token Figur · raid Raubzug · dungeon Verlies · exit Ausgang · map Karte
### heat Lauf · queue Warteschlange · bar sperren, Sperre · schedule planen · A Chutes party counts Drehs, never Runden.
### Buttons: Dabei (Join), Start, Aufhören (Leave), Revanche (Rematch).

someone = Jemand
nameless = Namenlos

seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes = { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours = { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

gameOver = Das Spiel ist vorbei. Unter `/help` startest du per Knopf ein neues.
forcedPrivate = Discord zeigt meine Antworten hier nur dir, also könnte niemand mitspielen. Dafür braucht es **Externe Apps verwenden**. `/gold start` geht trotzdem.
needsBot = Dafür muss der Goldhall-Bot auf dem Server sein.
inviteToChange = Um die Einstellungen dieses Servers zu ändern, müssen Mods den Goldhall-Bot wieder einladen.
lockedThread = Dieser Thread ist gesperrt, daher kann ich hier nicht posten. Lass ihn entsperren oder spiel woanders.
gameOff = { $game } ist auf diesem Server deaktiviert. Mods können das in `/settings` ändern.
tooManyOwn = Du hast schon { $limit } Spiele offen. Beende eins oder lass eins { $wait } ruhen.
tooManyHere = Serverlimit erreicht: { $limit } Spiele. Warte, oder Mods beenden welche in `/settings`.
wrongChannel = Gespielt wird auf diesem Server in { $channels }.
channelsGone =
    .member = Der Spielekanal wurde gelöscht. Mods können in `/settings` einen neuen wählen.
    .moderator = Der Spielekanal wurde gelöscht. Wähle in `/settings` unter **Kanäle** einen neuen.
alreadyOn =
    { $game } läuft hier schon: { $link }
    `{ $command }` holt das Brett nach unten.
heldFor = Alle sind weg. Kommt in { $wait } niemand zurück, kannst du hier neu starten.
freeToStart = Alle sind schon länger weg. Du kannst hier ein neues Spiel starten.
notSoFast = Nicht so schnell: Das hat nicht gezählt.
unknownCommand = Den Befehl kenne ich nicht. Probier `/help`.
unknownControl = Dieser Knopf tut nichts mehr. `/help` zeigt, was du spielen kannst.
nothingToSee = Da gibt es nichts zu sehen.
moderatorsOnly = Für `/{ $command }` brauchst du die Berechtigung **Server verwalten**.
seeBelow = Erledigt: siehe unten.

yes = Ja

roundTitle = Runde { $round } · { $game }
heatTitle = Runde { $round } · Lauf { $heat }
paused = ⏸️ **Pause.** Mit dem nächsten Knopfdruck geht’s weiter.
firstPlace = 👑 **{ $name }** erobert Platz 1 der Rangliste!
firstPlaceToday = 👑 **{ $name }** erobert Platz 1 des Tages!
personalBest = 🏅 Persönlicher Rekord für **{ $name }**: { $best }.
boardMoved = Dieses Brett ist umgezogen: { $link }
justShown = Das Brett wurde gerade erst nach unten geholt: { $link }
alreadyPosted = Das ist schon gepostet: { $link }
cutShort = Für den Rest brauche ich hier die Berechtigung „Links einbetten“.
yourTurn = { $player }, du bist dran: { $game }.
idlePing = Deine Runde beim Spieleabend läuft. Spiel jetzt, sonst setzt du aus.

sorry =
    .storage = Ich kann gerade nichts speichern, das zählte leider nicht. Dein Spiel ist sicher: Versuch’s gleich noch mal.
    .discord = Discord hat eine Anfrage von mir gerade nicht angenommen. Versuch’s später noch mal.
    .shutOut = Ich kann hier nicht posten. Ich brauche „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“, und ein Thread muss offen sein.
    .bug = Da ist bei mir leider etwas schiefgegangen. Der Befehl `show` des Spiels holt das Brett zurück.

share =
    .elsewhere = Geteilt wird in { $channels }. `{ $command }` holt dein Brett dorthin.
    .inDoubt = Das wurde vielleicht schon gepostet, daher lasse ich es: { $link }
