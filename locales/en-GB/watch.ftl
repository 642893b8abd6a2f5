### /watch, the page that it links to, and clips.

# At most 100 characters.
description = Get a link that shows this channel's game on a big screen
link =
    .live = 📺 **{ $game }**, live: { $link }
        Open it and share your screen in a voice channel, or pass it on. Anyone with the link sees the players' names.
    .over = 📺 **{ $game }**, recorded: { $link }
        Anyone with the link sees the players' names.
    .unrecorded = 📺 **{ $game }**: { $link }
        Anyone with the link sees the players' names.
offOnHost = The watch page is off. Whoever runs this bot can switch it on, with `WATCH_PORT`.
offInServer = The watch page is off in this server. A moderator can switch it on in `/settings`.
noGame = There is no game to watch in this channel. `/help` starts one.

# An animated picture of a finished game. The button shares a row with two others.
clip =
    .button = Clip
    .alt = A sped-up animation of this game of { $game }, which ends on its result.
    .cannotAttach = I cannot post a clip here without **Attach Files**. A moderator can give me that.
    .none = There is no recording of that game to make a clip from.
    .busy = I am too busy to make a clip. Try again in a minute.

# On the watch page, as plain text. `back` and `forward` move a recording by one step.
page =
    .sound = Sound
    .play = Play
    .pause = Pause
    .back = Step back
    .forward = Step forward
    .speed = Speed
    .position = Position
    .standings = Standings
    .teams = Teams
    .offline = Reconnecting…
    .full = Too many are watching. This page will try again.
    .gone = This link shows no game. Ask for a new one in Discord.
    .noRecording = This game has no recording that can be played.
