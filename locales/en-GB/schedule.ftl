### Scheduled game nights. $time is a date and time in the reader's own zone, and $channel is a link to a channel.

## The invitation, which is posted a day before

heading = 🎉 **Game night** · { $time }
rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# There are 2 to 4.
teams = { $teams } teams
weekly = every week
signedUp = Signed up: **{ $count }**
promise = Ten minutes before, the lobby opens here, and I ping everyone who is in.
# These two share a row on a phone.
inButton = I'm in
outButton = I'm out
# These replace the count and the buttons, and stay for good.
closed =
    .opened = Its lobby has opened. While the night is on, `/night show` finds it.
    .cancelled = It is cancelled.
    .skipped = It could not begin on time, so it was skipped.
    .otherWeeks = Other weeks go ahead as planned.
# It follows a list of mentions.
ping = 🎉 The game night's lobby is open. Press **Join** to play.
# The description of the Discord event.
eventText = Games for everyone, in { $channel }. The lobby opens ten minutes before: press Join there.

## Private answers

youAreIn = ✅ You are in for { $time }. I will ping you when the lobby opens.
youAreOut = You are off the list, and will not be pinged.
alreadyOpen = That night's lobby has opened. `/night show` in { $channel } brings it down, with **Join**.
gone = That night is over or cancelled. `/night list` shows those to come.

## /night list

none = No night is scheduled. A moderator can plan one with `/night schedule`.
signedUpWithYou = Signed up: **{ $count }**, including you
wasShutOut = I could not post the last invitation there. Check my permissions there, and that it is not a locked thread.
inNextButton = I'm in for the next one
cancelMenu = Cancel a night
keepButton = Keep it
askCancel = Cancel this night?
askCancelWeekly = Cancel this night, and every week after it?
cancelled = ✅ Cancelled.
laterWeeksCancelled = ✅ The later weeks are cancelled.
tooLateToCancel = That night's lobby has already opened. `/night end` in { $channel } calls it off.
done = ✅ Scheduled for **{ $time }** in { $channel }.
isPrivate = 🔒 It is private: it is listed only there, and not among the server's events.
# Keep `public: True` as it is.
toMakePublic = To show it to everyone, cancel it and schedule it with `public: True`.
# $time is twelve hours later, such as 19:30.
inMorning = That is in the morning. If you meant the evening, cancel it and write the time as { $time }.
inUtc = This server's time zone is UTC. If that is wrong, cancel the night, and choose the zone in `/settings` › **{ $page }** first.

# $typed is what they typed. Keep the examples of times and the date as they are. The words for days work in your
# language too, so translate those.
refusal =
    .badDay = I can't read "{ $typed }" as a day. Try friday, today, tomorrow, or a date such as 2031-03-14.
    .badTime = I can't read "{ $typed }" as a time. Try 20:00, 8pm, 20.00 or 20h.
    .past = That time has passed. In this server's zone, { $zone }, it is now { $now }.
    .tooFar = A night can be scheduled at most a year ahead.
    .twice = A night is already scheduled there at that time. `/night list` shows it.
    .tooMany = A server can have { $most } scheduled nights. Cancel one in `/night list` first.
    .noGamesThere = Games are not allowed in { $channel }. Choose another channel, or allow it in `/settings`.
    .notYourChannel = You can't post in { $channel }, so you can't schedule a night there.
    .shutOut = I can't post in { $channel }. I need **View Channel** and **Send Messages** there.
