description = Was über dich gespeichert ist und wie du es exportierst oder löschst

title = 🔒 Was Goldhall speichert
storedName = Deine Discord-ID und deinen Anzeigenamen, auf jedem Server, auf dem du gespielt hast.
storedGames = Deine Spiele, Spieleabende und Züge samt Kanal, bis { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach ihrem Ende.
storedResults = Deine Ergebnisse, Ränge, Versuche und Serie, bis du sie löschst.
storedLimits = Für das Punktelimit: wen du heute hinter dir gelassen hast. Das wird am nächsten Tag gelöscht.
storedRitual = Ob du morgens erinnert werden willst und ob du eine Champion-Rolle hast.
dailyMark = Löschst du deine Daten nach dem Start der heutigen Tagesjagd, verhindert ein Vermerk ohne Namen und ID einen zweiten Anlauf. Er verschwindet am Ende des Tages.
limits = Goldhall kann deine Nachrichten nicht lesen und gibt nichts weiter. Die Daten eines Servers werden { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach dem Entfernen des Bots gelöscht, oder nachdem seine Befehle dort zuletzt ohne ihn genutzt wurden.
backups = Backups bleiben { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } erhalten; so lange steht auch Gelöschtes noch darin.
backupsByOperator = Das Löschen erfasst keine Backups, die beim Betrieb des Bots angelegt wurden. Wie lange sie bleiben, steht in der Datenschutzerklärung der Person, die ihn betreibt.
otherHosts = Dieser Bot läuft auf mehreren Rechnern, und diese Knöpfe erreichen nur den für diesen Server. Nutze /privacy überall, wo du sonst gespielt hast, oder frag die Person, die ihn betreibt.

exportButton = Export
exported = Das ist über dich gespeichert.
cannotAttach = Mir fehlt hier die Berechtigung **Dateien anhängen**. Nutze `/privacy` in einer Direktnachricht an mich.

deleteButton = Daten löschen
confirmTitle = Alles über dich löschen?
confirmText = Du verlässt alle laufenden Spiele, und Bretter, an denen du allein spielst, werden entfernt. Deine Ergebnisse, Ränge, Serien, Erinnerungen und deine Champion-Rolle verschwinden auf allen Servern, und dein Name wird aus den Spielen anderer entfernt. Das lässt sich nicht rückgängig machen.
cancelButton = Abbrechen
deletedTitle = Deine Daten sind gelöscht
deleted = Du wurdest aus { $games ->
        [one] { FIXED($games) } Spiel
       *[other] { FIXED($games) } Spielen
    } entfernt, und { $results ->
        [one] { FIXED($results) } Ergebnis wurde
       *[other] { FIXED($results) } Ergebnisse wurden
    } gelöscht. Andere schon gesendete Nachrichten bleiben in Discord, bis jemand sie löscht.
