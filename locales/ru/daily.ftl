title = Охота дня
datedTitle = 🌅 Охота дня, { DATE($date) }
pitch = Своя охота каждый день. Держите серию.
howToJoin = Чтобы попасть сюда, завершите охоту дня: `/gold daily`.
days = { $days ->
        [one] { FIXED($days) } день
        [few] { FIXED($days) } дня
       *[many] { FIXED($days) } дней
    }
streak = Серия: **{ days }**
tooLate = ⏰ Итоги того дня уже подведены, в них это не войдёт.
notFound = не найдено
next = Новая охота — примерно через { $wait }, в { $time }.
playedToday = Сегодня вы уже охотились. Новая охота — в { $time }.
old = 🌙 { $daysOld ->
        [1] Это **вчерашняя** охота.
       *[other] Этой охоте уже **{ $daysOld ->
            [one] { $daysOld } день
            [few] { $daysOld } дня
           *[many] { $daysOld } дней
        }**.
    } Сегодняшняя — следом.
todayWaits = Сегодняшняя охота ждёт.
ask =
    .quitTitle = Бросить охоту дня?
    .skipTitle = Перейти к сегодняшней охоте?
    .cost = Охота за { DATE($date) } пропадёт навсегда. { $days ->
        [0] В запасе ещё { $tries ->
            [one] { $tries } попытка
            [few] { $tries } попытки
           *[many] { $tries } попыток
        }.
       *[other] Ваша серия (**{ days }**) прервётся.
    }
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = Поделиться
    .standings = Лидеры
    .play = Охота дня
    .skip = Пропустить
career =
    .none = Серия: { days }
    .soFar = Серия: { days } (рекорд — { FIXED($longest) })
