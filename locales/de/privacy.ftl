description = Was über dich gespeichert ist und wie du es exportierst oder löschst

title = 🔒 Was Goldhall speichert
storedName = Deine Discord-ID und deinen Anzeigenamen, auf jedem Server, auf dem du gespielt hast.
storedGames = Deine Spiele, Spieleabende und Züge samt Kanal, bis { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach ihrem Ende.
storedResults = Ergebnisse, Ränge, Abzeichen, Serie und Duelle, bis du sie löschst.
storedLimits = Für das Punktelimit: wen du heute hinter dir gelassen hast. Das wird am nächsten Tag gelöscht.
storedRitual = Erinnerung, Anmeldungen und Champion-Rolle, und 90 Tage lang Maßnahmen der Moderation gegen dich.
dailyMark = Löschst du deine Daten nach dem Start der heutigen Tagesjagd, verhindert ein Vermerk ohne Namen und ID einen zweiten Anlauf. Er verschwindet am Ende des Tages.
limits = Goldhall kann deine Nachrichten nicht lesen, und außerhalb von Discord gelangen Namen nur auf die Seite eines `/watch`-Links oder an das Programm eines Spielers in der Gruft. Die Daten eines Servers werden { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach dem Entfernen des Bots gelöscht, oder nachdem seine Befehle dort zuletzt ohne ihn genutzt wurden.
policy = Datenschutzerklärung
backups = { $count ->
        [one] { $count } tägliches Backup wird aufbewahrt; Gelöschtes bleibt darin, bis ein neueres es ersetzt.
       *[other] Die letzten { $count } täglichen Backups werden aufbewahrt; Gelöschtes bleibt darin, bis neuere sie ersetzen.
    } Über weitere Kopien entscheidet, wer den Bot betreibt.
backupsByOperator = Das Löschen erfasst keine Backups, die beim Betrieb des Bots angelegt wurden. Wie lange sie bleiben, steht in der Datenschutzerklärung der Person, die ihn betreibt.
otherHosts = Dieser Bot läuft auf mehreren Rechnern, und diese Knöpfe erreichen nur den für diesen Server. Nutze /privacy überall, wo du sonst gespielt hast, oder frag die Person, die ihn betreibt.

exportButton = Export
exported = Das ist über dich gespeichert.
exportedCompressed = Das ist über dich gespeichert. Die Datei ist groß und daher komprimiert: Entpack sie zum Lesen.
exportUnderWay = Dein Export ist schon unterwegs.
exportTooLarge = Deine Daten sind selbst komprimiert größer, als Discord mich hier senden lässt. Bitte die Person, die den Bot betreibt, um eine Kopie.
cannotAttach = Mir fehlt hier die Berechtigung **Dateien anhängen**. Nutze `/privacy` in einer Direktnachricht an mich.

deleteButton = Daten löschen
confirmTitle = Alles über dich löschen?
confirmText = Du verlässt alle laufenden Spiele, und Bretter, an denen du allein spielst, werden entfernt, sofern ich sie noch erreiche. Deine Ergebnisse, Ränge, Abzeichen, Serien, Duelle, Erinnerungen und deine Champion-Rolle verschwinden auf allen Servern, und Herausforderungen sind wieder erlaubt. In den gespeicherten Spielen anderer wirst du zu „Jemand“. Das lässt sich nicht rückgängig machen.
staysTitle = Was bleibt
staysMessages = Nachrichten, die schon in Discord stehen, etwa alte Bretter, Ranglisten und Rückblicke, können weiter deinen Namen zeigen. Die Moderation kann sie löschen.
staysBar = Eine etwaige Spielsperre auf einem Server, mit einem schlüsselbasierten Hash statt deiner ID.
staysRecord = Ein Vermerk über diese Löschung, ohne Namen und ID, damit dich kein Backup zurückbringt.
cancelButton = Abbrechen
deletedTitle = Deine Daten sind gelöscht
deleted = Du wurdest aus { $games ->
        [one] { FIXED($games) } Spiel
       *[other] { FIXED($games) } Spielen
    } entfernt, und { $results ->
        [one] { FIXED($results) } Ergebnis wurde
       *[other] { FIXED($results) } Ergebnisse wurden
    } gelöscht. Andere schon gesendete Nachrichten bleiben in Discord, bis jemand sie löscht.
