description = Bu sunucunun oyunları, kanalları, tahtaları ve süreleri

title = ⚙️ Ayarlar
topic =
    .games = Oyunlar
    .channels = Kanallar
    .boards = Tahtalar
    .turns = Hamleler
    .language = Dil
about =
    .games = Süren bir oyun sonuna dek oynanabilir.
    .channels = Menü boşsa her kanala izin verilir. Kişiye özel avlar her yerde oynanır ama yalnızca oyuna açık kanallarda paylaşılır. Süren bir oyun sonuna dek oynanabilir.
    .boards = Kişiye özel bir avı, sonucunu paylaşana dek yalnızca oyuncusu görür. Süren bir av başladığı gibi kalır.
    .turns = Hamle süresi, bir oyuncunun ne kadar bekleneceğidir. Etiket, ona diğerlerinin beklediğini haber verir.
    .language = Tahtalar, etiketler ve duyurular için. Özel yanıtlar her oyuncunun kendi dilindedir.
invitation = Değişiklik hemen kaydedilir.
saved =
    .games = Oyunlar kaydedildi.
    .channels = Kanallar kaydedildi.
    .timeout = Hamle süresi kaydedildi.
    .pictures = Tahta türü kaydedildi.
    .solo = Görünürlük kaydedildi.
    .pings = Sıra etiketi kaydedildi.
    .language = Dil kaydedildi.
    .watching = İzleme sayfası kaydedildi.

allGamesOn = **Açık oyunlar:** hepsi
gamesOn = **Açık oyunlar:** { $games }
noGamesOn = **Açık oyunlar:** hiçbiri
gamesMenu = Açık oyunlar

allChannels = **Kanallar:** hepsi
someChannels = **Kanallar:** { $more ->
        [0] { $channels }
       *[other] { $channels } ve { $more } kanal daha
    } (alt başlıklar dahil)
channelsGone = ⚠️ **Kanallar:** izinli kanalların hepsi silinmiş, herkese açık oyun başlatılamıyor. Başka bir kanal seç ya da hepsine izin ver.
channelsMenu = Oyuna açık kanallar
allowAllButton = Tüm kanallara izin ver

timeout = **Hamle süresi:** { $wait }
timeoutMenu = Hamle süresi
timeoutChoice = Hamle süresi: { $wait }

pictures =
    .isOn = **Tahtalar:** resimli
    .isOff = **Tahtalar:** metin
    .menu = Tahta türü
    .on = Resimli tahta kullan
    .off = Metin tahtası kullan
solo =
    .isOn = **Solo avlar:** kişiye özel
    .isOff = **Solo avlar:** kanalda
    .menu = Solo avları kim görür
    .on = Solo avlar kişiye özel
    .off = Solo avlar kanalda görünür
watching =
    .isOn = **İzleme bağlantıları:** açık
    .isOff = **İzleme bağlantıları:** kapalı
    .menu = Oyunları Discord dışında gösteren bağlantılar
    .on = Bağlantılar oyunları ve adları gösterir
    .off = İzleme bağlantısı yok
pings =
    .isOn = **Sıra etiketi:** açık
    .isOff = **Sıra etiketi:** kapalı
    .menu = Sıra etiketi
    .on = Sıra etiketi açık
    .off = Sıra etiketi kapalı

endButton = Oyun bitir
resetButton = Skoru sıfırla

endTitle = 🛑 Oyun bitir
running = { $channel } kanalında { $games } oyun sürüyor. Buradan bitirilen oyun kimse için sayılmaz.
ownedGame = { $game }: { $who }
endMenu = Bitirilecek oyunlar
elsewhereHeading = **Başka yerlerdeki oyunlar**
noneElsewhere = Başka hiçbir kanalda ya da alt başlıkta oyun yok.
place = **{ $number }** · { $channel }: { $games } oyun
placeChoice = { $number } · { $names }
elsewhereMenu = Başka bir kanala ya da alt başlığa bak
moreButton = Diğer yerler
endAllButton = Hepsini bitir
endChosenButton = { $games } oyunu bitir
backButton = Geri
endQuestion = { $games ->
        [one] Bu oyun
       *[other] Bu { $games } oyun
    } bitirilsin mi?
endMore = …ve { $games } oyun daha.
endWarning = { $channel } kanalındaki bu { $games ->
        [one] oyun
       *[other] oyunlar
    } kalıcı olarak biter ve kimse için sayılmaz.
ended = { $games ->
        [0] Belirtilen oyunların hepsi bitti.
       *[other] { $games } oyun bitirildi.
    }

resetTitle = Sıralama sıfırlansın mı?
resetText = Bu sunucudaki tüm sonuçlar, sıralamalar ve beceri puanları kalıcı olarak silinir. Haklar, seriler, rozetler ve şampiyonlar listesi kalır.
cancelButton = Vazgeç
wasReset = Sıralama sıfırlandı.

lacks =
    .ViewChannel = Burada **Kanalı Görüntüle** iznim yok; tahtalar sohbeti izleyemez, kendiliğinden gönderilemez.
    .SendMessages = Burada **Mesaj Gönder** iznim yok; tahtalar sohbeti izleyemez, kendiliğinden gönderilemez.
    .SendMessagesInThreads = **Alt Başlıklarda Mesaj Gönder** iznim yok; alt başlıklardaki tahtalar sohbeti izleyemez.
    .EmbedLinks = Burada **Bağlantı Yerleştir** iznim yok; tahtalar düz metin olur.
    .AttachFiles = Burada **Dosya Ekle** iznim yok; tahtalar resimsiz olur.
    .CreateEvents = **Etkinlik Oluştur** iznim yok; planlı geceler etkinliklerde görünmez.
