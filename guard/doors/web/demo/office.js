// Takes the place of Microsoft's office.js in the frames of the demonstration's compose page.
window.Office = window.parent.outlook.Office;
window.OfficeRuntime = window.parent.outlook.OfficeRuntime;
