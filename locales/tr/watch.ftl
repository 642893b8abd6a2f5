description = Bu kanaldaki oyunu büyük ekranda gösteren bir bağlantı al
link =
    .live = 📺 **{ $game }**, canlı: { $link }
        Aç ve bir ses kanalında ekranını paylaş ya da başkalarına ilet. Bağlantıya sahip herkes oyuncuların adlarını görür.
    .over = 📺 **{ $game }**, kayıt: { $link }
        Bağlantıya sahip herkes oyuncuların adlarını görür.
    .unrecorded = 📺 **{ $game }**: { $link }
        Bağlantıya sahip herkes oyuncuların adlarını görür.
offOnHost = İzleme sayfası kapalı. Bu botu işleten kişi `WATCH_PORT` ile açabilir.
offInServer = İzleme sayfası bu sunucuda kapalı. Bir moderatör `/settings` içinden açabilir.
noGame = Bu kanalda izlenecek oyun yok. `/help` ile başlatabilirsin.

clip =
    .button = Klip
    .alt = Bu { $game } oyununun, sonuçla biten hızlandırılmış animasyonu.
    .cannotAttach = **Dosya Ekle** izni olmadan buraya klip gönderemem. Bir moderatör bu izni verebilir.
    .none = Bu oyunun klip yapılabilecek bir kaydı yok.
    .busy = Şu an klip yapamayacak kadar yoğunum. Bir dakika sonra yine dene.

page =
    .sound = Ses
    .play = Oynat
    .pause = Duraklat
    .back = Bir adım geri
    .forward = Bir adım ileri
    .speed = Hız
    .position = Konum
    .standings = Sıralama
    .teams = Takımlar
    .offline = Yeniden bağlanıyor…
    .full = İzleyen çok fazla. Sayfa yeniden deneyecek.
    .gone = Bu bağlantı bir oyun göstermiyor. Discord’dan yenisini iste.
    .noRecording = Bu oyunun oynatılabilecek bir kaydı yok.
