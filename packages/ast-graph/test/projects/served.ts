/** Small applications, each with what it serves: a route's handlers, and the code that requests it. */
export const servedProjects = {
  FastAPI: {
    files: {
      "shop/__init__.py": "",
      "shop/items.py": `from fastapi import APIRouter
router = APIRouter(prefix="/items")
@router.get("/{item_id}")
def read_item(item_id: int): ...
@router.get("/newest")
def newest(): ...
@router.post("")
def add_item(): ...
`,
      "shop/main.py": `from fastapi import FastAPI
from shop import items
PREFIX = "/api"
app = FastAPI()
app.include_router(items.router, prefix=PREFIX)
`,
      "tests/test_items.py": `def test_read(client):
    client.get(f"/api/items/{1}?full=1")
def test_newest(client):
    client.get("/api/items/newest")
def test_elsewhere(client):
    client.post("https://pay.invalid.org/api/items")
`,
      "web/items.ts": 'export const add = () => fetch("/api/items", { method: "POST" });',
    },
    routes: {
      "GET /api/items/{item_id}": "read_item <- test_read",
      "GET /api/items/newest": "newest <- test_newest",
      "POST /api/items": "add_item <- add",
    },
  },
  Flask: {
    files: {
      "app.py": `from flask import Blueprint, Flask, url_for
from flask.views import MethodView
users = Blueprint("users", __name__, url_prefix="/old")
@users.route("/<int:id>", methods=["PUT"])
def rename(id): ...
class Login(MethodView):
    def post(self): ...
users.add_url_rule("/login", view_func=Login.as_view("login"))
def create_app():
    app = Flask(__name__)
    app.register_blueprint(users, url_prefix="/users")
def link():
    return url_for("users.login")
`,
      "test_app.py": 'def test_rename(client):\n    client.put("/users/7")\n',
    },
    routes: { "PUT /users/{id}": "rename <- test_rename", "ANY /users/login": "Login post <- link" },
  },
  Django: {
    files: {
      "site/__init__.py": "",
      "site/urls.py": `from django.urls import include, path
urlpatterns = [path("blog/", include("blog.urls"))]
`,
      "blog/__init__.py": "",
      "blog/views.py": `from rest_framework import viewsets
def post(request, slug): ...
class TagViewSet(viewsets.ModelViewSet):
    def list(self, request): ...
`,
      "blog/urls.py": `from django.urls import include, path, re_path
from rest_framework.routers import DefaultRouter
from blog import views
router = DefaultRouter()
router.register("tags", views.TagViewSet)
urlpatterns = [
    re_path(r"^posts/(?P<slug>[\\w-]+)/$", views.post, name="posts.show"),
    path("api/", include(router.urls)),
]
`,
      "blog/management/commands/prune.py": "class Command:\n    def handle(self): ...\n",
      "blog/tests.py": `from django.core.management import call_command
from django.urls import reverse
def test_post():
    reverse("blog:posts.show", args=["a"])
def test_tags(client):
    client.get("/blog/api/tags/")
def test_prune():
    call_command("prune")
`,
    },
    routes: {
      "ANY /blog/posts/{slug}": "post <- test_post",
      "ANY /blog/api/tags/{*}": "TagViewSet list <- test_tags",
      "command prune": "Command handle <- test_prune",
    },
  },
  Express: {
    files: {
      "users.js": `const express = require("express");
const router = express.Router();
function show() {}
function guard() {}
router.get("/:id", guard, show);
router.route("/").post(() => save());
function save() {}
module.exports = router;
`,
      "app.js": `const express = require("express");
const users = require("./users");
const app = express();
app.use("/users", users);
`,
      "app.test.js": `it("shows", () => request(app).get("/users/1"));
it("saves", () => request(app).post("/users").send({}));
`,
    },
    routes: { "GET /users/{id}": 'guard show <- it("shows")', "POST /users": 'save <- it("saves")' },
  },
  Hono: {
    files: {
      "books.ts": `import { Hono } from "hono";
const list = () => [];
export const books = new Hono().get("/", (c) => c.json(list())).on("PURGE", "/x", list);
`,
      "loans.ts": `import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
const lend = () => {};
const lending = createRoute({ method: "post", path: "/{id}" });
export const loans = new OpenAPIHono().openapi(lending, lend);
`,
      "app.ts": `import { Hono } from "hono";
import { books } from "./books";
import { loans } from "./loans";
export const app = new Hono().basePath("/v1");
app.route("/books", books);
app.route("/loans", loans);
`,
      "app.test.ts": `test("lists", () => app.request("/v1/books"));
test("lends", () => app.request("/v1/loans/3", { method: "POST" }));
`,
    },
    routes: { "GET /v1/books": 'list <- test("lists")', "POST /v1/loans/{id}": 'lend <- test("lends")' },
  },
  Nest: {
    files: {
      "src/cats.controller.ts": `import { Controller, Delete } from "@nestjs/common";
@Controller("cats")
export class CatsController {
  @Delete(":id")
  remove() {}
}
`,
      "src/main.ts": `import { NestFactory } from "@nestjs/core";
const app = await NestFactory.create(AppModule);
app.setGlobalPrefix("api");
`,
      "test/cats.e2e-spec.ts": 'it("removes", () => request(server).delete("/api/cats/1"));',
    },
    routes: { "DELETE /api/cats/{id}": 'remove <- it("removes")' },
  },
  Next: {
    files: {
      "app/(shop)/api/orders/[id]/route.ts": "export async function PATCH() {}",
      "pages/api/ping.ts": "export default function ping() {}",
      "lib/client.ts": `export const pay = (id) => fetch(\`/api/orders/\${id}\`, { method: "PATCH" });
export const check = () => fetch("/api/ping");
`,
    },
    routes: { "PATCH /api/orders/{id}": "PATCH <- pay", "ANY /api/ping": "ping <- check" },
  },
  SvelteKit: {
    files: {
      "src/routes/files/[...path]/+server.ts": "export const GET = () => new Response();",
      "src/lib/files.ts": 'export const open = () => fetch("/files/a/b.txt");',
    },
    routes: { "GET /files/{*path}": "GET <- open" },
  },
  Spring: {
    files: {
      "src/main/java/Owners.java": `import org.springframework.web.bind.annotation.*;
@RestController @RequestMapping(Owners.BASE + "/owners")
class Owners {
  static final String BASE = "/api";
  @GetMapping(value = "/{id}", produces = "application/json") String show() { return ""; }
  @RequestMapping(method = RequestMethod.POST) void add() {}
}`,
      "src/test/java/OwnersTest.java": `class OwnersTest {
  @Test void shows() { mvc.perform(get("/api/owners/{id}", 1)); }
  @Test void adds() { mvc.perform(post("/api/owners")); }
}`,
    },
    routes: { "GET /api/owners/{id}": "show <- shows", "POST /api/owners": "add <- adds" },
  },
  "gin and chi": {
    files: {
      "go.mod": "module shop\n",
      "gin.go": `package shop
import "github.com/gin-gonic/gin"
func ping(c *gin.Context) {}
func add(group *gin.RouterGroup) { group.GET("/ping/:n", ping) }
func serve() { add(gin.New().Group("/v1")) }
`,
      "chi.go": `package shop
import "github.com/go-chi/chi/v5"
func drop() {}
func router() {
	r := chi.NewRouter()
	r.Route("/carts", func(r chi.Router) { r.Delete("/{id}", drop) })
}
`,
      "shop_test.go": `package shop
func TestPing() { http.Get(server.URL + "/v1/ping/1") }
func TestDrop() { httptest.NewRequest(http.MethodDelete, fmt.Sprintf("/carts/%d", 1), nil) }
`,
    },
    routes: { "GET /v1/ping/{n}": "ping <- TestPing", "DELETE /carts/{id}": "drop <- TestDrop" },
  },
  axum: {
    files: {
      "Cargo.toml": '[package]\nname = "shop"\n',
      "src/lib.rs": `use axum::{routing::get, Router};
async fn list() {}
async fn add() {}
fn todos() -> Router { Router::new().route("/todos", get(list).post(add)) }
pub fn app() -> Router { Router::new().nest("/api", todos()) }
`,
      "tests/api.rs": `#[test] fn adds() { Request::builder().method("POST").uri("/api/todos"); }
#[test] fn lists() { Request::builder().uri("/api/todos"); }
`,
    },
    routes: { "GET /api/todos": "list <- lists", "POST /api/todos": "add <- adds" },
  },
  "click and commander": {
    files: {
      "cli.py": `import click
@click.command()
def send_mail(): ...
`,
      "test_cli.py": 'def test_send(runner):\n    runner.invoke(args=["send-mail"])\n',
      "cli.ts": `import { program } from "commander";
function build() {}
program.command("build <folder>").action(build);
`,
      "cli.test.ts": 'it("builds", () => program.parse(["node", "cli", "build", "."]));',
    },
    routes: { "command send-mail": "send_mail <- test_send", "command build": 'build <- it("builds")' },
  },
};
