title = Oyun gecesi
pitch = Herkese birkaç oyun, sonunda kürsü.
formula = Her tur 1 puan getirir, geride bıraktığın her oyuncu da 1 puan daha.

command =
    .night = Oyun gecesi: bütün kanal için art arda birkaç oyun
    .start = Bu kanalda bir oyun gecesi aç
    .rounds = Kaç oyun oynansın (varsayılan: { $rounds })
    .show = Gecenin ya da turun tahtasını buraya getir
    .leave = Geceden ayrıl. Puanların sende kalır
    .skip = Bu turu atla (kurucu ya da moderatör)
    .end = Geceyi erken bitir (kurucu ya da moderatör)
    .help = Oyun gecesi nasıl işler

button =
    .scores = Puanlar
    .play = Oyna
    .host = Yönet
    .again = Tekrar

lobby =
    .pitch = Şu oyunlardan, hep birlikte **{ $rounds } tur**:
    .heading = Oyuncular: { $count }/{ $most }
    .hostStarts = **Katıl** düğmesine bas. { $host }, herkes gelince **Başlat** diyecek.
    .anyoneStarts = Önce **Katıl**, herkes gelince de **Başlat** düğmesine bas.
busy = ⚠️ { $count ->
        [one] { $games } burada zaten oynanıyor, bitene dek geceye alınmayacak.
       *[other] Burada zaten oynanan şu oyunlar bitene dek geceye alınmayacak: { $games }.
    }

andMore = { $names } ve { $more } kişi daha
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
playing = Oyuna hazır: { $names }
away = 💤 **Katıl** diyene dek kenarda: { $names }
skipped = { $round }.{ "\u00A0" }tur atlandı.
next = Tur { $round }/{ $rounds }: { $game }
startsIn = { $wait } mola: { $at } kendiliğinden başlar.
waitsForGame = Tur { $round }/{ $rounds }, o oyunlardan biri bitince başlar. Bir moderatör `/settings` ile birini bitirebilir.
waitsForSwitch = Tur { $round }/{ $rounds } için oyun yok. Bir moderatör `/settings` ile birini açabilir.

roundOn = Tur { $round }/{ $rounds } aşağıda sürüyor: **{ $game }**. Tahtası için **Oyna** düğmesine bas.
roundDone = Tur { $round }/{ $rounds } bitti: **{ $game }**. Puanlar geliyor.
joinsAt = { $round }.{ "\u00A0" }turda katılacaklar: { $names }
joinFor = { $round }.{ "\u00A0" }turda oynamak için Katıl düğmesine bas.

late =
    .invited = Bu tur sensiz başladı. { $round }. turda oynamak için **Katıl** düğmesine bas.
    .seated = { $round }.{ "\u00A0" }turda kendiliğinden oyuna alınacaksın.
    .full = Gecede yer kalmadı. Biri ayrılınca yer açılır.
    .lastRound = Bu, gecenin son turu. Kürsünün altındaki **Tekrar** yeni bir gece açar.

champion = { $count ->
        [one] Gecenin galibi { $names }!
       *[other] Gecenin galipleri { $names }!
    }
runnerUp = **{ $names }** · { $points } puan
calledOff = Gece hiç tur oynanmadan bitti.
unranked =
    .stopped = Bir moderatör durdurduğu için sıralamaya işlenmez.
    .alone = Bir gece, en az iki kişi oynarsa sıralamaya işlenir.
    .tooShort = Turların en az yarısı oynanmadığı için sıralamaya işlenmez.

drawn =
    .number = { $number }
    .chart = Her turdan sonraki sıra
alt =
    .podium = Konfeti yağan bir kürsü; altında herkesin her turdan sonraki sırasını gösteren grafik.
    .line = { $place }. sıra, { $points } puan. Her turdan sonra: { $places }.

own =
    .round = { $game }: { $place }. sıra, +{ $points }
    .satOut = { $game }: oynanmadı
    .none = Bu gece henüz puanın yok.

leaving =
    .ask = Geceden ayrılıyor musun? Puanların kalır, yeniden katılabilirsin.
    .askLast = Bir tek sen kaldın, ayrılırsan gece biter. Ayrılıyor musun?
    .done = Geceden ayrıldın. Puanların duruyor, **Katıl** ile dönebilirsin.
    .doneInRound = Bu turu bitirebilirsin, sonra ayrılmış olacaksın. **Katıl** ile dönebilirsin.
    .doneInLobby = Gecenin lobisinden ayrıldın.
    .doneLast = Ayrıldın ve gece bitti.

hosting =
    .menu = Bir turu atlayabilir ya da geceyi bitirebilirsin. İkisi de önce onay ister.
    .cancel = Vazgeç
    .skip = Turu atla
    .end = Geceyi bitir
    .askSkip = { $round }.{ "\u00A0" }tur herkes için atlansın mı? Puan getirmez.
    .askEnd = Gece herkes için bitsin mi? Kürsü, şu ana dek biten turlara göre kurulur.
    .nothingToSkip = Süren ya da başlamak üzere olan tur yok.
    .ended = Gece bitti.
    .notYours = Yalnızca kurucu ({ $host }) ya da bir moderatör tur atlayabilir, geceyi bitirebilir.

noNight = Bu kanalda oyun gecesi yok. `/night start` ile açabilirsin.
badRounds = Bir gece 1–{ $most } tur sürer.
refusal =
    .noGames = Gecenin tüm oyunları burada kapalı. Bir moderatör `/settings` ile açabilir.
    .roundOver = O tur zaten bitti, hiçbir şey atlanmadı.
    .over = O gece bitti. **Tekrar** yenisini açar.
    .tooLate = Son tur başladı. Kürsünün altındaki **Tekrar** yeni bir gece açar.

ranking =
    .rule = En çok kazanılan gece, sonra en çok kürsü
    .howToJoin = `/night start` ile en az iki kişilik bir oyun gecesi oyna.
    .line = { $nights } gecede { $wins } galibiyet · { $podiums } kürsü

helpHeading =
    .points = Puanlar
    .seats = Katılmak ve ayrılmak
    .host = Kurucu
help =
    .course = En çok { $seats } kişi bir kez **Katıl** düğmesine basar. Ardından { $rounds } tur oynanır (`rounds` ile 1–{ $most }); her tur herkesin aynı anda oynadığı bir oyundur. Geri sayım kuralları anlatır ve seni kendiliğinden oyuna alır.
    .ranking = En çok puanı toplayan kazanır. En az iki kişi oynadıysa ve turların yarıdan fazlası bittiyse gece `/leaderboard` sıralamasına işlenir.
    .seats = **Katıl** ile sonraki turda oyuna girersin. `/night leave` ile ayrılırsın, puanların kalır. Bir turu sonuna dek oynamazsan **Katıl** düğmesine basana kadar kenarda beklersin. `/night show` tahtayı aşağı getirir.
    .host = Geceyi açan kişi ya da bir moderatör **Yönet**, `/night skip` ve `/night end` kullanabilir.
    .open = Gece aç
