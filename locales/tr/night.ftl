title = Oyun gecesi
pitch = Herkese birkaç oyun, sonunda kürsü.
formula = Her tur 1 puan getirir, geride bıraktığın her oyuncu da 1 puan daha.

command =
    .night = Oyun gecesi: bütün kanal için art arda birkaç oyun
    .start = Bu kanalda bir oyun gecesi aç
    .rounds = Kaç oyun oynansın (varsayılan: { $rounds })
    .teams = Oyuncular kaç takıma ayrılsın (varsayılan: takım yok)
    .show = Gecenin ya da turun tahtasını buraya getir
    .leave = Geceden ayrıl. Puanların sende kalır
    .skip = Bu turu atla (kurucu ya da moderatör)
    .end = Geceyi erken bitir (kurucu ya da moderatör)
    .schedule = Belirli bir gün ve saate gece planla (Sunucuyu Yönet ya da Etkinlikleri Yönet)
    .day = Örneğin Cuma, yarın ya da 2031-03-14
    .time = Sunucunun saat dilimine göre, örneğin 20:00 ya da 8pm
    .weekly = Her hafta tekrarlansın (varsayılan: kapalı)
    .channel = Nerede oynansın (varsayılan: bu kanal)
    .public = Tüm sunucuya gösterilsin (varsayılan: yalnızca kanalı herkes görüyorsa)
    .list = Yaklaşan geceler. Moderatörler buradan iptal edebilir
    .help = Oyun gecesi nasıl işler

button =
    .scores = Puanlar
    .play = Oyna
    .host = Yönet
    .again = Tekrar

lobby =
    .pitch = Şu oyunlardan, hep birlikte **{ $rounds } tur**:
    .teams = **{ $teams } takım** olacak, takımları ben kurarım.
    .heading = Oyuncular: { $count }/{ $most }
    .startsAt = **Katıl** düğmesine bas. Gece { $at } kendiliğinden başlar (saat { $time }).

team =
    .suns = Güneşler
    .moons = Hilaller
    .bolts = Şimşekler
    .waves = Dalgalar
findTeam = Takımını Puanlar düğmesi gösterir.

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } oyuncu var. Senin ve herkesin derecesini **Puanlar** gösterir.
playing = Oyuna hazır: { $names }
away = 💤 **Katıl** diyene dek kenarda: { $names }
skipped = { $round }.{ "\u00A0" }tur atlandı.
unscored = { $round }.{ "\u00A0" }tur yarıda kesildi, puan getirmez.
forfeited = Oynarken kurucu yetkisi kullandığı için son sırada: { $names }
newHost = Yeni kurucu: { $host }.
inHeats = Bu tur gruplar hâlinde oynanır. Başlayınca **Oyna** düğmesine bas. Puanlar tüm oyunculara göre ölçeklenir.
next = Tur { $round }/{ $rounds }: { $game }
startsIn = Otomatik başlangıç: { $at }
waitsForSwitch = Tur { $round }/{ $rounds } için oyun yok. Bir moderatör `/settings` ile birini açabilir.

roundOn = Tur { $round }/{ $rounds } aşağıda sürüyor: **{ $game }**. Tahtası için **Oyna** düğmesine bas.
roundDone = Tur { $round }/{ $rounds } bitti: **{ $game }**. Puanlar geliyor.
endsAfterRound = Gece bu turdan sonra bitecek.
openPad = 👉 Kumandanı **Oyna** düğmesiyle aç.
heat =
    .open = Grup { $heat }: sürüyor
    .ledBy = Grup { $heat }: **{ $name }** önde, { $has }/{ $needs }
    .tied = Grup { $heat }: berabere, { $has }/{ $needs }
    .won = Grup { $heat }: 🏁 **{ $name }** kazandı
    .over = Grup { $heat }: bitti
joinsAt = { $round }.{ "\u00A0" }turda katılacaklar: { $names }
joinFor = { $round }.{ "\u00A0" }turda oynamak için Katıl düğmesine bas.
full = Boş yer yok. Sıraya girmek için Katıl düğmesine bas.

late =
    .invited = Bu turda yoksun. { $round }. turda oynamak için **Katıl** düğmesine bas.
    .seated = { $round }.{ "\u00A0" }turda kendiliğinden oyuna alınacaksın.
    .lastRound = Bu, gecenin son turu. Kürsünün altındaki **Tekrar** yeni bir gece açar.

champion = { $count ->
        [one] Gecenin galibi { $names }!
       *[other] Gecenin galipleri { $names }!
    }
teamChampion = { $count ->
        [one] Gecenin galibi { $teams }!
       *[other] Gecenin galipleri { $teams }!
    }
teamPoints = Her tur takıma, o turu oynayanların ortalamasını verir.
bestPlayers = En iyi oyuncular:
onPodium = **{ $names }** · { $points } puan
calledOff = Gece, sıralamada kimse olmadan sona erdi.
tooFewCame = En az iki kişi gelmediği için iptal edildi.
cutShort = Erken bitti: { $played }/{ $rounds } tur oynandı.
unranked =
    .stopped = Erken durdurulduğu için sıralamaya işlenmez.
    .allForfeited = Herkes son sıraya alındığı için kazanan yok ve gece sıralamaya işlenmez.
    .alone = Bir gece, iki kişi aynı turu bitirirse sıralamaya işlenir.
    .tooShort = Turların en az yarısı oynanmadığı için sıralamaya işlenmez.

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Her turdan sonraki sıra
alt =
    .podium = Konfeti yağan bir kürsü; altında herkesin her turdan sonraki sırasını gösteren grafik.
    .teams = Konfeti yağan bir kürsü; altında her takımın puanını gösteren birer çubuk ({ $bars }).
    .line = { $place }. sıra, { $points } puan. Her turdan sonra: { $places }.

own =
    .round = { $game }: { $place }. sıra, { $beaten } kişinin önünde, +{ $points }
    .satOut = { $game }: oynanmadı
    .none = Bu gece henüz puanın yok.
    .notIn = Sonraki turda yoksun. Oynamak için **Katıl** düğmesine bas.
    .heatsOn = 🎉 Puanlar tüm gruplar bitince gelecek:
    .place = 🎉 Bu gece { $points } puanın var, derecen { $place }.
    .team = Takımın: **{ $team }**
    .teamPlaced = Takımın: **{ $team }**, derecesi { $place }
    .heat = { $game }: grubunda { $place }. sıra, +{ $points }

leaving =
    .ask = Geceden ayrılıyor musun? Puanların kalır.
    .askLast = Bir tek sen kaldın, ayrılırsan gece biter. Ayrılıyor musun?
    .askQueued = Bekleme listesindeki yerinden vazgeçiyor musun?
    .done = Geceden ayrıldın. Puanların duruyor.
    .doneInRound = Bu turdan sonra ayrılmış olacaksın. Herkes ayrılmadıkça turu bitirebilirsin.
    .wayBack = **Katıl** ile dönebilirsin.
    .roundUnpaid = Ayrıldığın turdan puan alamazsın.
    .sitsOut = Gecenin panosunda **Katıl** düğmesine basmazsan kalan turlarda da oynamazsın.
    .doneInLobby = Gecenin lobisinden ayrıldın.
    .doneLast = Ayrıldın ve gece bitti.

hosting =
    .menu = Oyuncu çıkarabilir, tur atlayabilir ya da geceyi bitirebilirsin. Hepsi önce onay ister.
    .removeMenu = Birini bu geceden çıkar
    .cancel = Vazgeç
    .skip = Turu atla
    .end = Geceyi bitir
    .askSkip = { $round }.{ "\u00A0" }tur herkes için atlansın mı? Puan getirmez.
    .askEnd = Gece herkes için bitsin mi? Sıralama, şu ana dek biten turlara göre yapılır.
    .askRemove = **{ $name }** bu geceden çıkarılsın mı? Puanları kalır, bu turu bitirebilir ama yeniden katılamaz.
    .askReplace = Burada bir üyenin gecesi sürüyor. O bitirilip seninki açılsın mı?
    .costsPlace = ⚠️ Sen de oynadığın için bu seni son sıraya düşürür. Oynamayan bir moderatör bir şey kaybetmez.
    .removed = Oyuncu bu geceden çıkarıldı.
    .replaced = O gece bitti, seninki açıldı.
    .nothingToSkip = Süren ya da başlamak üzere olan tur yok.
    .ended = Gece bitti.
    .notYours = Bunu yalnızca kurucu ({ $host }) ya da bir moderatör yapabilir.
    .moderatorsOnly = Bunun için **Sunucuyu Yönet** ya da **Etkinlikleri Yönet** izni gerekir.

noNight = Bu kanalda oyun gecesi yok. `/night start` ile açabilirsin.
badRounds = Bir gece 1–{ $most } tur sürer.
badTeams = Bir gece { $least }–{ $most } takımla ya da takımsız oynanır.
refusal =
    .noGames = Gecenin tüm oyunları burada kapalı. Bir moderatör `/settings` ile açabilir.
    .roundOver = O tur zaten bitti, hiçbir şey atlanmadı.
    .hasFinisher = Bu turu bitiren olduğu için tur sonuna dek oynanacak. Birazdan biter.
    .removed = Bu geceden çıkarıldın. Sonrakine katılabilirsin.
    .notHere = O kişi bu gecede yok.
    .startsByItself = Bu gece, tahtasında yazan saatte kendiliğinden başlar.
    .over = O gece bitti. **Tekrar** yenisini açar.
    .tooLate = Son tur başladı. Kürsünün altındaki **Tekrar** yeni bir gece açar.

ranking =
    .rule = En çok kazanılan gece, sonra en çok kürsü
    .howToJoin = `/night start` ile en az iki kişilik bir oyun gecesi oyna.
    .line = { $nights } gecede { $wins } galibiyet · { $podiums } kürsü

helpHeading =
    .points = Puanlar
    .seats = Katılmak ve ayrılmak
    .teams = Takımlar ve planlı geceler
    .host = Kurucu
help =
    .course = En çok { $seats } kişi bir kez **Katıl** düğmesine basar. Ardından { $rounds } tur oynanır (`rounds` ile 1–{ $most }); her tur herkesin aynı anda oynadığı bir oyundur. Geri sayım kuralları anlatır ve seni kendiliğinden oyuna alır.
    .ranking = En çok puanı toplayan kazanır. İki kişi aynı turu tamamladıysa ve turların yarıdan fazlası bittiyse gece `/leaderboard` sıralamasına işlenir.
    .seats = **Katıl** ile sonraki turda oyuna ya da bekleme listesine girersin. `/night leave` ile ayrılırsın, puanların kalır. Bir turu sonuna dek oynamazsan **Katıl** düğmesine basana kadar kenarda beklersin. `/night show` tahtayı aşağı getirir.
    .teams = `teams` ile oyuncuları eşit takımlara ayırırım. Her turda takım, oyuncularının ortalama puanını alır. `/night schedule` bir gece planlar, `/night list` yaklaşanları gösterir.
    .host = Geceyi açan kişi ya da bir moderatör **Yönet**, `/night skip` ve `/night end` kullanabilir. Bunları kullanan oyuncu, bundan kazançlı çıkabilecekse son sıraya düşer.
    .open = Gece aç
