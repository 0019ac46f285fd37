// Loads a .scene with Ogre's own DotScene plugin, and prints what the engine then holds as JSON.
//
//   load-scene PLUGIN FILE.scene SECONDS [STATIC_GEOMETRY]
//
// At 0 seconds or more, every animation is enabled and at that time. Below 0, none is.
#include <Ogre.h>
#include <OgreDefaultHardwareBufferManager.h>
#include <unistd.h>

#include <iomanip>
#include <iostream>
#include <utility>

using namespace Ogre;
using std::cout;
using std::quoted;

struct Errors : LogListener {
  StringVector messages;
  void messageLogged(const String& text, LogMessageLevel level, bool, const String&, bool&) override {
    if (level == LML_CRITICAL) messages.push_back(text.substr(0, text.find('\n')));
  }
};

static void print(const char* key, const Vector3& v) {
  cout << ", " << quoted(key) << ": [" << v.x << ", " << v.y << ", " << v.z << "]";
}

static void print(const char* key, double value) { cout << ", " << quoted(key) << ": " << value; }

// The bindings cannot be listed, so the keys are those that the test levels use.
static void printProperties(const UserObjectBindings& bindings) {
  for (auto key : {"health", "mass", "label", "tint", "team", "breakable", "flicker", "collider",
                   "collider_mesh", "fov", "ortho_height"}) {
    const Any& value = bindings.getUserAny(key);
    if (!value.has_value()) continue;
    cout << ", " << quoted(key) << ": ";
    if (value.type() == typeid(String)) cout << quoted(any_cast<String>(value));
    else if (value.type() == typeid(int)) cout << any_cast<int>(value);
    else if (value.type() == typeid(bool)) cout << any_cast<bool>(value);
    else cout << any_cast<Real>(value);
  }
}

static void printObject(MovableObject* object) {
  printProperties(object->getUserObjectBindings());
  cout << ", \"visible\": " << object->getVisible();
  if (auto entity = dynamic_cast<Entity*>(object)) {
    cout << ", \"mesh\": " << quoted(entity->getMesh()->getName()) << ", \"levels\": [";
    for (size_t level = 0; level < entity->getNumManualLodLevels(); level++)
      cout << (level ? ", " : "") << quoted(entity->getManualLodLevel(level)->getMesh()->getName());
    cout << "]";
    if (entity->getMesh()->getNumLodLevels() > 1) print("distance", entity->getMesh()->getLodLevel(1).userValue);
    print("min", entity->getWorldBoundingBox(true).getMinimum());
    print("max", entity->getWorldBoundingBox(true).getMaximum());
  } else if (auto light = dynamic_cast<Light*>(object)) {
    const ColourValue& colour = light->getDiffuseColour();
    print("light", light->getType());
    print("direction", light->getDerivedDirection());
    print("colour", Vector3(colour.r, colour.g, colour.b));
    print("power", light->getPowerScale());
    print("attenuation", Vector3(light->getAttenuationConstant(), light->getAttenuationLinear(), light->getAttenuationQuadric()));
    print("inner", light->getSpotlightInnerAngle().valueDegrees());
    print("outer", light->getSpotlightOuterAngle().valueDegrees());
  } else if (auto camera = dynamic_cast<Camera*>(object)) {
    print("direction", camera->getDerivedDirection());
    print("up", camera->getDerivedUp());
    print("aspect", camera->getAspectRatio());
    print("near", camera->getNearClipDistance());
    print("far", camera->getFarClipDistance());
  }
}

static void printBelow(Node* parent) {
  for (auto child : parent->getChildren()) {
    auto node = static_cast<SceneNode*>(child);
    cout << quoted(node->getName()) << ": {\"parent\": " << quoted(parent->getName());
    print("position", node->_getDerivedPosition());
    print("x", node->convertLocalToWorldPosition(Vector3::UNIT_X));
    printProperties(node->getUserObjectBindings());
    for (auto object : node->getAttachedObjects()) printObject(object);
    cout << "},\n";
    printBelow(node);
  }
}

int main(int count, char** words) {
  Errors errors;
  (new LogManager)->createLog("ogre", true, false, true)->addListener(&errors);
  auto root = new Root("", "", "");
  new DefaultHardwareBufferManager;
  new DefaultTextureManager;
  MaterialManager::getSingleton().initialise();
  MeshManager::getSingleton().setBoundsPaddingFactor(0);
  root->loadPlugin(words[1]);
  String file, folder;
  StringUtil::splitFilename(words[2], file, folder);
  ResourceGroupManager::getSingleton().addResourceLocation(folder, "FileSystem");
  ResourceGroupManager::getSingleton().initialiseAllResourceGroups();
  SceneManager* scene = root->createSceneManager();
  if (count > 4) scene->createStaticGeometry(words[4]);
  SceneNode* top = scene->getRootSceneNode()->createChildSceneNode("level");
  top->loadChildren(file);

  double seconds = atof(words[3]);
  cout << std::boolalpha << std::setprecision(9) << "{\"animations\": [";
  const char* comma = "";
  for (auto& [name, state] : scene->getAnimationStates()) {
    cout << std::exchange(comma, ", ") << quoted(name);
    state->setEnabled(seconds >= 0);
    state->setTimePosition(seconds);
  }
  scene->_applySceneAnimations();
  top->_update(true, true);
  cout << "],\n";
  printBelow(top);
  cout << "\"errors\": [";
  comma = "";
  for (auto& message : errors.messages) cout << std::exchange(comma, ", ") << quoted(message);
  cout << "]}" << std::endl;
  _exit(0);
}
