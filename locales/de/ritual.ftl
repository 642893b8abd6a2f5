recapTitle = { $game }, { DATE($date) }
podiumTitle = 🏆 Die Woche vom { DATE($date) }
more = … und { $people } weitere.
streak = 🔥 Serie dieses Servers: **{ $days ->
        [one] { FIXED($days) } Tag
       *[other] { FIXED($days) } Tage
    }**. Spiel heute, damit sie hält.
waiting = Ein neuer Tag hat begonnen, und du wolltest erinnert werden.
champion = 👑 **{ $who }** ist Champion. Eine neue Woche beginnt.
crownPassed = 👑 Die Krone geht an **{ $names }**.
sharedTitle = 👑 Der Titel wird geteilt. Eine neue Woche beginnt.
thisWeekButton = Diese Woche bisher
playButton = Spielen
remindButton =
    .on = Ping mich
    .off = Pings aus
auditReason =
    .giveRole = Champion der Woche
    .takeRole = Nicht mehr Champion der Woche

remindDescription = Lass dich jeden Morgen zum Rückblick pingen oder stell das ab
remindTitle = 🔔 Erinnerung am Morgen
reminder =
    .on = 🔔 Du wirst zu jedem Rückblick in { $channel } gepingt. `/remind` stellt das ab.
    .off = 🔕 Du wirst zu den Rückblicken in { $channel } nicht gepingt.
noRecaps = Hier gibt es keine Rückblicke. Mods können sie in `/settings` einschalten.

button = Tagesritual
title = 📅 Tagesritual
summaryOn = **Tagesritual:** { $parts } (Zeitzone { $zone })
summaryOff = **Tagesritual:** aus (Zeitzone { $zone })
zone = **Zeitzone:** { $zone }. Der Tag endet in { $wait }.
channelOn = **Ankündigungen:** { $channel }
channelOff = **Ankündigungen:** aus
roleOn = **Champion-Rolle:** { $role }
roleHeld = **Champion-Rolle:** { $role }, derzeit bei { $who }
roleOff = **Champion-Rolle:** aus
about = Nach jedem Tag, an dem jemand die Tagesjagd gespielt hat, gibt es einen Rückblick, und jede Woche ein Podest. Die Rolle bekommt, wer in der Vorwoche die meisten Punkte hatte.
channelMenu = Kanal für Ankündigungen (leer = aus)
roleMenu = Champion-Rolle (leer = aus)
createRoleButton = Champion-Rolle erstellen
ownRoleName = Goldhall-Champion
zoneButton = Zeitzone
checkButton = Prüfen
done =
    .zone = Zeitzone gespeichert.
    .channel = Kanal gespeichert.
    .role = Rolle gespeichert.
    .check = Neu geprüft.

notMember = Ich bin kein Mitglied dieses Servers. Lade mich noch mal ein, samt Bot.
channelTrouble =
    .gone = Der Kanal für Ankündigungen wurde gelöscht.
    .shutOut = Ich brauche in { $channel } „Kanal ansehen“ und „Nachrichten senden“.
roleTrouble =
    .gone = Die Champion-Rolle wurde gelöscht.
    .everyone = Diese Rolle haben schon alle. Lass mich eine für Champions erstellen.
    .managed = { $role } gehört zu einem Bot oder einer Integration und lässt sich nicht vergeben.
    .powerful = { $role } hat jetzt Moderationsrechte und darf an keinen Champion gehen.
    .unchecked = Ich sehe nicht alle Kanäle und kann nicht prüfen, ob { $role } Moderationsrechte hat. Lass mich stattdessen eine Rolle erstellen.
    .noPermission = Um { $role } zu vergeben, braucht meine Rolle in den Servereinstellungen „Rollen verwalten“.
    .needsTwoFactor = Dieser Server verlangt Zwei-Faktor-Authentifizierung für die Moderation. Wem der Bot gehört, muss sie im eigenen Discord-Konto einschalten.
    .aboveBot = Um { $role } zu vergeben, muss meine Rolle in den Servereinstellungen darüber stehen.
createNeedsPermission = Um eine Rolle zu erstellen, braucht meine Rolle in den Servereinstellungen „Rollen verwalten“.
createRefused = Discord hat mich keine Rolle erstellen lassen. Ein Server kann höchstens 250 haben.
notAllowed = Zum Ändern der Champion-Rolle brauchst du „Rollen verwalten“.
aboveYou = Du kannst nur Rollen unter deiner höchsten vergeben oder entziehen, also nicht { $role }.
hasPower = { $role } hat „{ $power }“. Ein Preis darf keine Moderationsrechte haben.
hasPowerIn = { $role } hat „{ $power }“ in { $channel }. Ein Preis darf keine Moderationsrechte haben.
absent = { $people ->
        [one] Champion { $who } hat
       *[other] Die Champions { $who } haben
    } den Server verlassen und die Rolle nicht bekommen.
stuck = Ich durfte { $who } die Rolle { $role } nicht entziehen.
halted = Dieser Teil ruht, bis du das behebst und **Prüfen** drückst.
power =
    .Administrator = Administrator
    .ManageGuild = Server verwalten
    .ManageRoles = Rollen verwalten
    .ManageChannels = Kanäle verwalten
    .BanMembers = Mitglieder bannen
    .KickMembers = Mitglieder kicken
    .ModerateMembers = Mitglieder im Timeout
    .ManageMessages = Nachrichten verwalten
    .ManageThreads = Threads verwalten
    .ManageNicknames = Nicknames verwalten
    .ManageWebhooks = WebHooks verwalten
    .ManageGuildExpressions = Ausdrücke verwalten
    .ManageEvents = Events verwalten
    .MuteMembers = Mitglieder stummschalten
    .DeafenMembers = Ein- und Ausgabe von Mitgliedern deaktivieren
    .MoveMembers = Mitglieder verschieben
    .MentionEveryone = Alle erwähnen
    .PinMessages = Nachrichten anheften
    .BypassSlowmode = Slow-Modus umgehen
    .ViewAuditLog = Audit-Log einsehen
    .ViewGuildInsights = Server-Einblicke anzeigen
    .ViewCreatorMonetizationAnalytics = Einblicke in Serverabonnements anzeigen

zoneTitle = 🕛 Zeitzone
askRegion = **1 von 3.** Wo leben die meisten, die hier spielen?
askClock = **2 von 3.** Wie spät ist es dort gerade?
askCity = **3 von 3.** Wähle die nächstgelegene Stadt, möglichst im selben Land, damit die Sommerzeit stimmt.
aboutZones = Tage und Wochen wechseln um Mitternacht in dieser Zone. Eine Änderung verkürzt nie den heutigen Tag und lässt keine Serie reißen.
utc = UTC
regionMenu = Weltregion
clockMenu = Aktuelle Uhrzeit dort
cityMenu = Stadt
cityRange = { $first } bis { $last }
region =
    .africa = Afrika
    .americas = Nord- und Südamerika
    .asia = Asien und Naher Osten
    .europe = Europa
    .pacific = Australien und Pazifik
    .oceans = Atlantik, Indischer Ozean und Antarktis
