package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** What an app may ask the system for. */
@API(status = INTERNAL)
public enum AppPermission {
  CAMERA("camera|take pictures|相机|摄像头|拍摄"),
  MICROPHONE("microphone|record audio|麦克风|录音|录制音频"),
  LOCATION("location|位置|定位"),
  NOTIFICATIONS("notification|通知"),
  CONTACTS("contacts|通讯录|联系人"),
  PHOTOS("photo|照片|相册|图片");

  private final Pattern words;

  AppPermission(String words) {
    this.words = Pattern.compile(words);
  }

  public boolean isAskedForIn(String request) {
    return words.matcher(Words.normalise(request)).find();
  }
}
