description = Gruft des Grauuuens: Schnapp dir das Gold und flieh, in Echtzeit
subcommand =
    .start = Öffne eine Lobby in diesem Kanal
    .join = Mach beim Raubzug in diesem Kanal mit
    .move = Geh einen einzelnen Schritt
    .look = Zoom auf dich, mit eigener Steuerung
    .pickup = Nimm das Gold, auf dem du stehst
    .hello = Wie viel Gold dir noch fehlt
    .id = Deine Startnummer und Figur
    .map = Die Karte mit dem ganzen Trupp
    .show = Hol das Brett wieder nach unten
    .quit = Verlass den Raubzug; nach dem ersten Schritt kann das eine Niederlage sein
    .connect = Hol dir einen Code, mit dem dein eigenes Programm mitspielt
    .help = So wird gespielt
option =
    .mode = Wie der Raubzug gewonnen wird (Standard: Rennen)
    .size = Die Größe eines neuen Verlieses (Standard: mittel, wächst mit dem Trupp)
    .bots = Wie viele Bots mitspielen (Standard: 2)
    .level = Wie gut die Bots sind (Standard: normal)
    .fog = Nur zeigen, was der Trupp gesehen hat (Standard: an)
    .map = Eine fertige Karte statt eines neuen Verlieses
    .file = Deine eigene Kartendatei (ungewertet)
    .classic = Einzelschritte, Münzen selbst nehmen, kein Monster (Standard: aus)
    .direction = In welche Richtung
choice =
    .race = Rennen: Wer zuerst draußen ist, gewinnt
    .team = Team: Sammelt gemeinsam Gold und flieht rechtzeitig
    .small = klein: bis zu { $seats } Plätze
    .medium = mittel: bis zu { $seats } Plätze
    .large = groß: bis zu { $seats } Plätze
    .easy = leicht
    .normal = normal
    .hard = stark
    .N = Norden
    .S = Süden
    .E = Osten
    .W = Westen

noRaid = In diesem Kanal läuft kein Raubzug für dich. `/dungeon start` eröffnet einen.
inParty = Du bist dabei. Der Raubzug beginnt mit **Start**.
badDirection = Geh nach Norden, Süden, Osten oder Westen.
badChoice =
    .notListed = Wähle Modus, Größe und Stufe aus den Listen, die Discord anbietet.
    .bots = Ein Raubzug kann 0 bis { $maxBots } Bots haben.
    .noSuchMap = Diese Karte gibt es nicht. Probier { $maps }.
    .mapAndSize = Eine fertige Karte hat ihre eigene Größe: Wähle entweder `size` oder `map`.
    .fileAndMap = Eine angehängte Karte ersetzt `map` und `size`: Lass beides weg.
connect =
    .switchedOff = Programme können hier nicht mitspielen: Für diesen Bot ist `DUNGEON_PORT` nicht gesetzt. Mit `goldhall dungeon serve` kannst du selbst ein Verlies für sie hosten.
    .address = Verbinde dein Programm mit `{ $address }` und sende als erste Zeile:
    .terminal = Oder spiel im Terminal. Mit `--bot` spielt der eingebaute Bot für dich:
    .terms = Der Code ist einmal nutzbar und gilt { $wait }, bis { $at }. Behalte ihn für dich, denn der Platz erscheint als dein Bot. Er bringt keine Punkte.
    .onlyWatching = Nur zuschauen? Warte, bis dein Programm in der Lobby ist, und drück **Aufhören**, falls du einen Platz hast. Das kostet dich nichts. Als Host kannst du trotzdem **Start** drücken.

help =
    .title = { $game }: So wird gespielt
    .rulesHeading = Der Raubzug
    .running = Schnapp dir Gold, dann ab zum Ausgang. Per Pfeil **rennst** du, bis es etwas zu entscheiden gibt, und nimmst unterwegs die Münzen mit. Züge gibt es nicht: Alle laufen gleichzeitig, und was du beim Rennen drückst, kommt als Nächstes dran.
    .monster = Ein **Monster** erwacht und jagt immer die Figur mit dem meisten Gold. Bleibst du mit Gold in seiner Reichweite, erwischt es dich: Du verlierst die Hälfte und bist kurz sicher. Du bist schneller, also bleib in Bewegung und meide Sackgassen.
    .modes = **Rennen**: Wer zuerst draußen ist, gewinnt; danach zählt das Gold. **Team**: Sammelt gemeinsam Gold und flieht, bevor das Verlies einstürzt.
    .sight = Du siehst zwei Felder weit, und das Brett zeigt alles, was schon jemand gesehen hat. Menschen haben runde Figuren, Bots eckige.
    .commandsHeading = Befehle
    .commands =
        `/dungeon start` öffnet eine Lobby. Wähle `mode`, `size` oder `map`, die `bots` samt `level` und `fog`. `classic` heißt Einzelschritte, **Nehmen** und kein Monster.
        `/dungeon look` oder **Zoom** zeigt dich aus der Nähe, mit eigener Steuerung: ideal im Gedränge.
        `/dungeon join` und `quit`: einsteigen und aussteigen. `move` geht einen Schritt, `pickup` nimmt eine Münze.
        `/dungeon hello` sagt, wie viel Gold dir fehlt, `id` nennt deine Startnummer, `map` zeigt alle.
        `/dungeon show` holt das Brett wieder nach unten.
        `/dungeon start file:` lädt eine angehängte Karte, und mit `/dungeon connect` spielt dein eigenes Programm mit.
    .fairPlayHeading = Fair Play
    .fairPlay = Ein Lauf dauert so lange wie seine einzelnen Schritte. Wenn du nach dem ersten Schritt gehst oder { $seconds } Sekunden nichts tust, verlierst du dein Gold und das Spiel. Wer den Weg versperrt, wird weggeschoben. Später einsteigen geht, aber ungewertet.
    .start = Raubzug starten
