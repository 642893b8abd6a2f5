### The daily and weekly ritual. $channel and $role are mentions, and $wait is a length of time.

## Announcements

# $date is the day that has ended, and for the podium that week's Monday.
recapTitle = { $game }, { DATE($date) }
podiumTitle =
    .week = 🏆 The week of { DATE($date) }
    .month = 🏆 The season of { MONTH($date) }
# Under a list of players.
more = …and { $people } more.
streak = { $days ->
        [one] 🔥 This server's streak: **{ FIXED($days) } day**. Play today to keep it going.
       *[other] 🔥 This server's streak: **{ FIXED($days) } days**. Play today to keep it going.
    }
streakBegun = 🔥 Play today to make it two days in a row for this server.
waiting = A new day has begun, and you asked to be reminded.
champion =
    .week = 👑 **{ $who }** is the champion. A new week has begun.
    .month = 👑 **{ $who }** is the month's champion. A new season has begun.
# Where the week's leader has left the server or is barred. It does not say which.
crownPassed = 👑 The crown passes to **{ $names }**.
sharedTitle =
    .week = 👑 The title is shared. A new week has begun.
    .month = 👑 The title is shared. A new season has begun.
leaderboardButton =
    .week = This week so far
    .month = This month so far
    .all = Leaderboard
# These three share a row on a phone: at most 28 characters together.
playButton = Play
remindButton =
    .on = Remind me
    .off = Stop pings
# In the server's audit log.
auditReason =
    .giveRole = Champion of the week
    .takeRole = No longer champion of the week

## /remind

# At most 100 characters.
remindDescription = Ask for a ping with each morning's recap, or stop it
remindTitle = 🔔 Morning reminder
# At most 85 characters each.
reminder =
    .on = 🔔 While you keep playing, each recap in { $channel } pings you. `/remind` stops that.
    .off = 🔕 You will not be pinged with the recaps in { $channel }.
    .lapsed = 💤 Your reminders are paused until you next finish a game.
    .noDaily = 🔕 Nobody is pinged while the daily hunt is switched off.
noRecaps = This server posts no recaps. A moderator can switch them on in `/settings` › **{ $page }**.

## /settings

# At most 12 characters.
button = Daily ritual
title = 📅 Daily ritual
# $parts is the channel, the role or both, and $zone a city or UTC.
summaryOn = **Daily ritual:** { $parts } ({ $zone } time)
summaryOff = **Daily ritual:** off ({ $zone } time)
zone = **Time zone:** { $zone }. Today ends in { $wait }.
channelOn = **Announcements:** { $channel } · { $time }
channelOff = **Announcements:** off
roleOn = **Champion's role:** { $role }
# $who is one mention or several.
roleHeld = **Champion's role:** { $role }, given to { $who }
roleOff = **Champion's role:** off
about = A recap follows each day, and a podium each week and month. The role goes to whoever had most points last week.
channelMenu = Announcement channel (none is off)
roleMenu = Champion's role (none is off)
# Above roleMenu, on a row of its own.
createRoleButton = Create a champion's role
# The name that Discord shows for the role that the bot creates.
ownRoleName = Goldhall Champion
# With Back, these share a row on a phone: at most 22 characters together.
zoneButton = Time zone
hourButton = Hour
askHour = At what hour should I post the recap and crown the champion? Yesterday's hunt counts for yesterday until then.
checkButton = Check again
# At most 28 characters each.
done =
    .zone = Saved the time zone.
    .channel = Saved the channel.
    .role = Saved the role.
    .check = Checked again.
    .hour = Saved the hour.

## Why a channel or a role is refused, or has stopped working. Permissions go by the names that Discord's app gives them.

notMember = I am not a member of this server. Invite me again, with the bot included.
channelTrouble =
    .gone = The announcement channel was deleted.
    .shutOut = I need View Channel and Send Messages in { $channel }.
roleTrouble =
    .gone = The champion's role was deleted.
    .everyone = Everyone has that role already. Let me create one for the champion.
    .managed = { $role } belongs to a bot or an integration, so nobody can give it.
    .powerful = { $role } has gained a moderating power, so no champion may have it.
    .unchecked = I cannot see every channel, so I cannot check that { $role } has no moderating power. Let me create a role instead.
    .noPermission = To give { $role }, my own role needs Manage Roles, in Server Settings.
    .needsTwoFactor = This server requires two-factor authentication for moderation, so the bot's owner must switch it on for their Discord account.
    .aboveBot = To give { $role }, my own role must be above it, in Server Settings.
createNeedsPermission = To create a role, my own role needs Manage Roles, in Server Settings.
createRefused = Discord did not let me create a role. A server can have at most 250.
notAllowed = You need Manage Roles to change the champion's role.
aboveYou = You can only give or take back a role below your own highest, and { $role } is not.
hasPower = { $role } has { $power }. A prize must carry no moderating power.
hasPowerIn = { $role } has { $power } in { $channel }. A prize must carry no moderating power.
absent = { $people ->
        [one] The champion { $who } has left the server, and did not get the role.
       *[other] The champions { $who } have left the server, and did not get the role.
    }
stuck = I was not allowed to take { $role } back from { $who }.
halted = That part waits until you mend it and press **Check again**.
power =
    .Administrator = Administrator
    .ManageGuild = Manage Server
    .ManageRoles = Manage Roles
    .ManageChannels = Manage Channels
    .BanMembers = Ban Members
    .KickMembers = Kick Members
    .ModerateMembers = Time Out Members
    .ManageMessages = Manage Messages
    .ManageThreads = Manage Threads
    .ManageNicknames = Manage Nicknames
    .ManageWebhooks = Manage Webhooks
    .ManageGuildExpressions = Manage Expressions
    .ManageEvents = Manage Events
    .MuteMembers = Mute Members
    .DeafenMembers = Deafen Members
    .MoveMembers = Move Members
    .MentionEveryone = Mention Everyone
    .PinMessages = Pin Messages
    .BypassSlowmode = Bypass Slowmode
    .ViewAuditLog = View Audit Log
    .ViewGuildInsights = View Server Insights
    .ViewCreatorMonetizationAnalytics = View Server Subscription Insights

## Choosing a time zone. Menus' texts are at most 100 characters.

zoneTitle = 🕛 Time zone
askRegion = **1 of 3.** Where are most of this server's players?
askClock = **2 of 3.** What time is it there now?
askCity = **3 of 3.** Choose the nearest city, in the same country if there is one, so that daylight saving is right.
aboutZones = Days and weeks turn at this zone's midnight. A change never cuts today short, and breaks no streak.
utc = UTC
regionMenu = Part of the world
clockMenu = The time there now
cityMenu = City
# For one of several menus of cities in alphabetical order.
cityRange = { $first } to { $last }
region =
    .africa = Africa
    .americas = The Americas
    .asia = Asia and the Middle East
    .europe = Europe
    .pacific = Australia and the Pacific
    .oceans = Atlantic, Indian Ocean and Antarctica
