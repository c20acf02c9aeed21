// Probe.java for a C library that has no JVM to test with: the same calls, through just enough of a JNIEnv.
#include <dlfcn.h>
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { POLLS = 6000, NO_SUCH_BLOW = 99, LARGEST_FILE = 1 << 16 };

// A byte[], with a zero after it so that it prints.
typedef struct {
    jsize length;
    char bytes[];
} Array;

static struct JNINativeInterface_ functions;
static JNIEnv env = &functions;
static struct JNIInvokeInterface_ vm_functions;
static JavaVM vm = &vm_functions;
static void *library;

static void die(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static jbyteArray new_array(JNIEnv *env, jsize length) {
    Array *array = calloc(1, sizeof(Array) + length + 1);
    array->length = length;
    return (jbyteArray)array;
}

static char *bytes_of(jbyteArray array) { return array ? ((Array *)array)->bytes : ""; }

static jsize length_of(JNIEnv *env, jarray array) { return ((Array *)array)->length; }

static void get_region(JNIEnv *env, jbyteArray array, jsize start, jsize length, jbyte *to) {
    memcpy(to, bytes_of(array) + start, length);
}

static void set_region(JNIEnv *env, jbyteArray array, jsize start, jsize length, const jbyte *from) {
    memcpy(bytes_of(array) + start, from, length);
}

static jint version(JNIEnv *env) { return JNI_VERSION_21; }

static jboolean no_exception(JNIEnv *env) { return JNI_FALSE; }

static jint get_vm(JNIEnv *env, JavaVM **found) {
    *found = &vm;
    return JNI_OK;
}

static jint get_env(JavaVM *vm, void **found, jint version) {
    *found = &env;
    return JNI_OK;
}

// The library makes a string only to throw it, by when it has caught its panic. With no classes, the probe ends here.
static jstring new_string(JNIEnv *env, const char *text) {
    printf("thrown: %s\n", text);
    exit(0);
}

static void unexpected(void) { die("The library called a JNI function that this probe lacks."); }

static void imitate_a_jvm(void) {
    for (size_t slot = 0; slot < sizeof functions / sizeof(void *); slot++) {
        ((void **)&functions)[slot] = unexpected;
    }
    functions.NewByteArray = new_array;
    functions.GetArrayLength = length_of;
    functions.GetByteArrayRegion = get_region;
    functions.SetByteArrayRegion = set_region;
    functions.GetVersion = version;
    functions.ExceptionCheck = no_exception;
    functions.GetJavaVM = get_vm;
    functions.NewStringUTF = new_string;
    vm_functions.GetEnv = get_env;
}

static jbyteArray array_of(const char *text) {
    jbyteArray array = new_array(&env, strlen(text));
    strcpy(bytes_of(array), text);
    return array;
}

static jbyteArray read_file(const char *name) {
    static char text[LARGEST_FILE];
    FILE *file = fopen(name, "rb");
    if (!file) die(name);
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    return array_of(text);
}

static void *method(const char *name) {
    char symbol[128];
    snprintf(symbol, sizeof symbol, "Java_dev_cinderdeep_bridge_Native_%s", name);
    void *found = dlsym(library, symbol);
    if (!found) die(dlerror());
    return found;
}

int main(int count, char **arguments) {
    if (count != 2) die("Usage: probe <library>");
    library = dlopen(arguments[1], RTLD_NOW);
    if (!library) die(dlerror());
    imitate_a_jvm();
    void (*open_game)(JNIEnv *, jclass, jbyteArray) = method("open");
    jbyteArray (*exchange)(JNIEnv *, jclass, jbyteArray) = method("exchange");
    jdouble (*healing)(JNIEnv *, jclass, jint, jlong, jlong, jdouble) = method("healing");
    jdouble (*hit)(JNIEnv *, jclass, jint, jlong, jlong, jlong, jlong, jint, jdouble, jdouble) = method("hit");
    jbyteArray (*close_game)(JNIEnv *, jclass) = method("close");

    open_game(&env, NULL, read_file("hello.json"));
    printf("healing: %.1f\n", healing(&env, NULL, 0, 1, 2, 2.5));
    char *effects = bytes_of(exchange(&env, NULL, read_file("events.json")));
    for (int poll = 0; poll < POLLS && !strstr(effects, "now has"); poll++) {
        usleep(10000);
        effects = bytes_of(exchange(&env, NULL, array_of("[]")));
    }
    printf("%s\nclosed: %s\n", effects, bytes_of(close_game(&env, NULL)));

    open_game(&env, NULL, read_file("hello.json"));
    hit(&env, NULL, 0, 0, 1, 0, 0, NO_SUCH_BLOW, 1, 0);
    die("The library didn't throw.");
}
