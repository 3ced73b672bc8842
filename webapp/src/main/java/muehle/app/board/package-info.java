/** What every board shares: the scene, the input state machine and the spoken forms. */
package muehle.app.board;
