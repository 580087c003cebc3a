declare namespace App {
  interface Locals {
    page?: import('#site/authoring.ts').PageNotes;
  }
}
