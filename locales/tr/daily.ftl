title = Günlük av
datedTitle = 🌅 Günlük av, { DATE($date) }
pitch = Her gün sana özel bir av. Seriyi bozma.
howToJoin = Girmek için `/gold daily` ile günün avını bitir.
days = { FIXED($days) } gün
streak = Seri: **{ days }**
tooLate = ⏰ O günün sıralaması kesinleşti, bu sonuç ona girmez.
notFound = bulamadı
next = Sonraki av yaklaşık { $wait } sonra başlıyor (saat { $time }).
playedToday = Bugünün avını oynadın. Sonrakinin başlama saati: { $time }.
old = 🌙 { $daysOld ->
        [1] Bu **dünkü** av. Ardından bugünkü gelecek.
       *[other] Bu av **{ $daysOld } gün öncesinden**. Ardından bugünkü gelecek.
    }
todayWaits = Bugünün avı seni bekliyor.
ask =
    .quitTitle = Günlük avda pes ediyor musun?
    .skipTitle = Bugünün avına geçilsin mi?
    .cost = { DATE($date) } tarihli avdan vazgeçersin, bir daha oynanamaz. { $days ->
        [0] Daha { $tries } hakkın var.
       *[other] Serin (**{ days }**) sona erer.
    }
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = Paylaş
    .standings = Sıralama
    .play = Bugünün avı
    .skip = Atla
career =
    .none = Seri: { days }
    .soFar = Seri: { days } (en uzun { FIXED($longest) })
