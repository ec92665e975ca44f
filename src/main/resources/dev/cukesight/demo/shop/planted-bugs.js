// The demo server replaces this module with the list of bugs it was asked to plant.
export default [];
