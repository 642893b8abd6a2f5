cpu = CPU { $number }

button =
    .join = Katıl
    .start = Başlat
    .leave = Ayrıl
    .rematch = Rövanş
    .stay = Hayır, devam
    .standings = Sıralama
    .higher = ▲ Üst
    .lower = ▼ Alt

lobby =
    .open = Diğerleri **Katıl** diyebilir. { $start }
    .hostStarts = { $host }, herkes gelince **Başlat** diyecek.
    .anyoneStarts = Masadaki herkes **Başlat** diyebilir.

andMore = { $names } ve { $more } kişi daha
queue = ⏳ Yer bekleyen: { $count }
ownPlace = **{ $place }**/{ $count }
alsoTied = Aynı sırada { $count } kişi daha var.
page = Sayfa { $page }/{ $pages }

walkover =
    .won = 🏆 { $who } kazandı: diğer herkes ayrıldı.
    .tooEarly = { $rivals ->
        [one] Tek rakip
       *[other] Tüm rakipler
    } dereceli bir galibiyet için fazla erken ayrıldı. { $who } bir şey kaybetmedi.

unrankedWin =
    .late = Kazanan geç katıldığı için galibiyet derecesiz.
    .cameBack = Kazanan ayrılıp döndüğü için galibiyet derecesiz.
    .noRival = Baştan sona oynayan rakip olmadığı için galibiyet derecesiz.

refusal =
    .over = Bu oyun bitti. Yenisi için **Rövanş** düğmesine bas.
    .notStarted = Oyun henüz başlamadı. **Katıl** ile masaya otur; oyun **Başlat** ile başlar.
    .started = Bu oyun zaten başladı.
    .tooLate = Bu oyun başladı, yeni oyuncu almıyor. Sonrakine katılabilirsin.
    .seated = Zaten bu masadasın.
    .seatedInCrowd = ✅ Katıldın.
    .queued = ⏳ Boş yer yok. Bekleme listesinde { $place }. sıradasın, yer açılınca oyuna alınacaksın.
    .leftQueue = Bekleme listesinden çıktın.
    .joinFirst = Henüz bu masada değilsin. Oturmak için **Katıl** düğmesine bas.
    .watching = Bu oyunda değilsin. Sonrakine katılabilirsin.
    .hasLeft = Bu oyundan ayrıldın. Sonrakine katılabilirsin.
    .full = Bu masa { $capacity } kişilik, boş yer kalmadı.
    .notHost = Buna kurucu ({ $host }) karar verir. Çok uzarsa masadaki herkes yapabilir.
    .rejoinTooSoon = Daha yeni ayrıldın. { $wait } sonra yeniden katılabilirsin.
